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
        for (int index = grid.first(); index < grid.end(); index++) {
            if (sekis.isInSeki(index) || openAreas.contains(index)) {
                offLimits.add(index);
            } else if (ChainBoard.isStone(sekis.living().at(index))) {
                living[index] = (byte) board.at(index);
            }
        }
        offLimits.flood(index -> board.at(index) == ChainBoard.EMPTY
                && sekis.owner(index) == ChainBoard.EMPTY
                && touches(index, sekis::isInSeki));
        contestedPoints = new ContestedPoints(board, living, offLimits);
        contestedPoints.measure();
        walls = new byte[grid.length()];
        for (int index = grid.first(); index < grid.end(); index++) {
            int enemy = ChainBoard.other(living[index]);
            if (living[index] != ChainBoard.EMPTY
                    && touches(
                            index,
                            beside -> living[beside] == enemy
                                    || contestedPoints.isContested(beside)
                                    || sekis.isInSeki(beside))) {
                walls[index] = living[index];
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
    int living(int index) {
        return living[index];
    }

    /** The colour of the wall stone at a point, or {@link ChainBoard#EMPTY}. */
    int wall(int index) {
        return walls[index];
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
    boolean place(int index, int stone) {
        if (board.at(index) != ChainBoard.EMPTY || offLimits.contains(index) || board.isSuicide(index, stone)) {
            return false;
        }
        int enemy = ChainBoard.other(stone);
        boolean isWall = false;
        for (int side = 0; side < 4; side++) {
            int beside = index + grid.step(side);
            if ((living[beside] == enemy && board.libertyCount(beside) == 1)
                    || (board.at(beside) == stone && living[beside] != stone)) {
                return false;
            }
            isWall |= living[beside] == enemy
                    || (board.at(beside) == ChainBoard.EMPTY && contestedPoints.touchesLiving(beside, enemy));
        }
        work += WORK_PER_STONE;
        moves[moveCount] = index;
        marks[moveCount++] = board.mark();
        board.play(index, stone);
        living[index] = (byte) stone;
        walls[index] = isWall ? (byte) stone : ChainBoard.EMPTY;
        return true;
    }

    /** Puts down a turn that was found on this very position. */
    void place(Turn turn) {
        for (int index : turn.points()) {
            place(index, turn.stone());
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
        int index = moves[--moveCount];
        living[index] = ChainBoard.EMPTY;
        walls[index] = ChainBoard.EMPTY;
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
    int endangeredNear(int stone, int point) {
        examined.clear();
        for (int offset : nearby) {
            int index = point + offset;
            if (index > 0 && index < living.length && isEndangered(index, stone)) {
                return index;
            }
        }
        return Grid.NONE;
    }

    int endangeredAnywhere(int stone) {
        examined.clear();
        work += living.length / 64;
        for (int index = grid.first(); index < grid.end(); index++) {
            if (isEndangered(index, stone)) {
                return index;
            }
        }
        return Grid.NONE;
    }

    private boolean isEndangered(int index, int stone) {
        return living[index] == stone
                && board.libertyCount(index) <= LambdaSearch.MAX_LIBERTIES
                && !givenUp.contains(index)
                && examined.add(board.chain(index))
                && CandidateMoves.holdsMarkedStone(board, walls, index)
                && danger(index) >= 0;
    }

    private boolean touches(int index, IntPredicate test) {
        for (int side = 0; side < 4; side++) {
            if (test.test(index + grid.step(side))) {
                return true;
            }
        }
        return false;
    }
}
