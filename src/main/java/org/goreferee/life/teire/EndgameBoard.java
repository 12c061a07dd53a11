package org.goreferee.life.teire;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.tactics.CandidateMoves;
import org.goreferee.life.tactics.LambdaSearch;
import org.goreferee.life.tactics.ThreatCache;

/**
 * A board on which the game is finished off: it puts stones down, takes them back, and says which walls are in danger.
 * A wall is a living chain that touches the enemy or a dame. Losing other stones, deep inside, changes no count.
 */
final class EndgameBoard {
    private static final long MAX_WORK = 1_400_000;
    private static final long MAX_OPTIONAL_WORK = 900_000;
    private static final int DEEP = 2;
    private static final int WORK_PER_STONE = 3;

    private final ChainBoard board;
    private final Grid grid;
    private final byte[] living;
    private final byte[] walls;
    private final byte[] distrusted;
    private final PointSet offLimits;
    private final ContestedPoints contestedPoints;
    private final ThreatCache threatCache;
    private final int[] nearby;
    private final PointSet givenUp;
    private final PointSet examined;
    private final int[] moves;
    private final int[] marks;
    private int moveCount;
    private long work;

    EndgameBoard(SekiAnalysis sekis, PointSet openAreas) {
        board = sekis.board().copy();
        grid = board.grid();
        living = new byte[grid.length()];
        offLimits = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (sekis.isInSeki(point) || openAreas.contains(point)) {
                offLimits.add(point);
            } else if (ChainBoard.isStone(sekis.living().at(point))) {
                living[point] = (byte) board.at(point);
            }
        }
        offLimits.flood(point -> board.at(point) == ChainBoard.EMPTY
                && sekis.owner(point) == ChainBoard.EMPTY
                && touches(point, sekis::isInSeki));
        contestedPoints = new ContestedPoints(board, living, offLimits);
        contestedPoints.measure();
        walls = new byte[grid.length()];
        for (int point = grid.first(); point < grid.end(); point++) {
            int enemy = ChainBoard.other(living[point]);
            if (living[point] != ChainBoard.EMPTY
                    && touches(
                            point,
                            beside -> living[beside] == enemy
                                    || contestedPoints.isContested(beside)
                                    || sekis.isInSeki(beside))) {
                walls[point] = living[point];
            }
        }
        distrusted = new byte[grid.length()];
        threatCache = new ThreatCache(board, walls);
        nearby = grid.offsetsWithin(3);
        givenUp = new PointSet(grid);
        examined = new PointSet(grid);
        moves = new int[grid.length()];
        marks = new int[grid.length()];
    }

    ChainBoard board() {
        return board;
    }

    Grid grid() {
        return grid;
    }

    ContestedPoints contestedPoints() {
        return contestedPoints;
    }

    /** The colour of the living stone at a point, or {@link ChainBoard#EMPTY}. */
    int living(int point) {
        return living[point];
    }

    /** The colour of the wall stone at a point, or {@link ChainBoard#EMPTY}. */
    int wall(int point) {
        return walls[point];
    }

    long work() {
        return work + threatCache.work() + contestedPoints.work();
    }

    /** From here on nothing is read, and every wall counts as safe. */
    boolean isExhausted() {
        return work() > MAX_WORK;
    }

    /** What work is left is kept for the reading that no count can do without. */
    boolean isRunningLow() {
        return work() > MAX_OPTIONAL_WORK;
    }

    /** Puts down a living stone, unless that is illegal, captures living stones or joins dead ones. */
    boolean place(int point, int color) {
        if (board.at(point) != ChainBoard.EMPTY || offLimits.contains(point) || board.isSuicide(point, color)) {
            return false;
        }
        int enemy = ChainBoard.other(color);
        boolean isWall = false;
        for (int side = 0; side < 4; side++) {
            int beside = point + grid.step(side);
            if ((living[beside] == enemy && board.libertyCount(beside) == 1)
                    || (board.at(beside) == color && living[beside] != color)) {
                return false;
            }
            isWall |= living[beside] == enemy
                    || (board.at(beside) == ChainBoard.EMPTY && contestedPoints.touchesLiving(beside, enemy));
        }
        work += WORK_PER_STONE;
        moves[moveCount] = point;
        marks[moveCount++] = board.mark();
        board.play(point, color);
        living[point] = (byte) color;
        walls[point] = isWall ? (byte) color : ChainBoard.EMPTY;
        return true;
    }

    /** Puts down a turn that was found on this very position. */
    void place(Turn turn) {
        for (int point : turn.points()) {
            place(point, turn.color());
        }
    }

    int moveCount() {
        return moveCount;
    }

    int move(int number) {
        return moves[number];
    }

    /** The stones put down since a move count, which must be of one colour. */
    Turn turnSince(int start) {
        return new Turn(
                living[moves[start]],
                IntStream.range(start, moveCount).map(this::move).toArray());
    }

    void takeBack() {
        int point = moves[--moveCount];
        living[point] = ChainBoard.EMPTY;
        walls[point] = ChainBoard.EMPTY;
        board.rollBack(marks[moveCount]);
    }

    void takeBackTo(int count) {
        while (moveCount > count) {
            takeBack();
        }
    }

    /** The order of the simplest threat to a chain, or -1. */
    int danger(int chain) {
        int order = isExhausted() ? -1 : threatCache.order(chain);
        return order >= DEEP && CandidateMoves.holdsMarkedStone(board, distrusted, chain) ? -1 : order;
    }

    int[] answers(int chain) {
        return isExhausted() ? new int[0] : threatCache.answers(chain);
    }

    /**
     * A deep threat that both players left standing when they stopped is more likely our misreading than their
     * oversight. From here on only ataris count against such chains, which are added to {@code unsure}.
     */
    void distrustDeepThreats(PointSet unsure) {
        for (int chain = grid.first(); chain < grid.end(); chain++) {
            if (living[chain] != ChainBoard.EMPTY && board.chain(chain) == chain && danger(chain) >= DEEP) {
                distrusted[chain] = living[chain];
                unsure.addChain(board, chain);
            }
        }
    }

    /** Stops reading a chain that no defence was found for. */
    void giveUpOn(int chain) {
        givenUp.addChain(board, chain);
    }

    /** A stone of a wall in danger near a point, or none. */
    int endangeredNear(int color, int centre) {
        examined.clear();
        for (int offset : nearby) {
            int point = centre + offset;
            if (point > 0 && point < living.length && isEndangered(point, color)) {
                return point;
            }
        }
        return Grid.NONE;
    }

    int endangeredAnywhere(int color) {
        examined.clear();
        work += living.length / 64;
        for (int point = grid.first(); point < grid.end(); point++) {
            if (isEndangered(point, color)) {
                return point;
            }
        }
        return Grid.NONE;
    }

    private boolean isEndangered(int point, int color) {
        return living[point] == color
                && board.libertyCount(point) <= LambdaSearch.MAX_LIBERTIES
                && !givenUp.contains(point)
                && examined.add(board.chain(point))
                && CandidateMoves.holdsMarkedStone(board, walls, point)
                && danger(point) >= 0;
    }

    private boolean touches(int point, IntPredicate test) {
        for (int side = 0; side < 4; side++) {
            if (test.test(point + grid.step(side))) {
                return true;
            }
        }
        return false;
    }
}
