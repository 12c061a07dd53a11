package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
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
    private static final int QUICK_REACH = 2;
    private static final int MAX_QUICK_NODES = 400;
    private static final int FULL_REACH = 3;
    private static final int MAX_FULL_NODES = 3000;
    private static final int DEEP = 2;
    private static final int WORK_PER_STONE = 3;

    private final ChainBoard board;
    private final Grid grid;
    private final byte[] living;
    private final byte[] walls;
    private final byte[] distrusted;
    private final PointSet offLimits;
    private final byte[] reservedFor;
    private final ContestedPoints contestedPoints;
    private final ThreatCache quickReading;
    private final ThreatCache fullReading;
    private final int[] nearby;
    private final PointSet givenUp;
    private final PointSet examined;
    private final int[] moves;
    private final int[] marks;
    private final int[] liberties = new int[LambdaSearch.MAX_LIBERTIES];
    private ThreatCache threatCache;
    private int moveCount;
    private long work;

    EndgameBoard(SekiAnalysis sekis, PointSet openAreas) {
        board = sekis.board().copy();
        grid = board.grid();
        living = new byte[grid.length()];
        offLimits = new PointSet(grid);
        reservedFor = new byte[sekis.board().grid().length()];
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
        quickReading = new ThreatCache(board, walls, QUICK_REACH, MAX_QUICK_NODES);
        fullReading = new ThreatCache(board, walls, FULL_REACH, MAX_FULL_NODES);
        threatCache = fullReading;
        nearby = grid.offsetsWithin(2);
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

    /** Whether the chain of this stone is a wall. */
    boolean isWall(int stone) {
        return CandidateMoves.holdsMarkedStone(board, walls, stone);
    }

    boolean touchesDeadStone(int point) {
        return touches(
                point,
                beside -> ChainBoard.isStone(board.at(beside))
                        && living[beside] == ChainBoard.EMPTY
                        && !offLimits.contains(beside));
    }

    long work() {
        return work + quickReading.work() + fullReading.work() + contestedPoints.work();
    }

    /** Makes reading shallower. The search over the order of the dame reads too often to afford the full depth. */
    void readQuickly(boolean quickly) {
        threatCache = quickly ? quickReading : fullReading;
    }

    /** From here on nothing is read, and every wall counts as safe. */
    boolean isExhausted() {
        return work() > MAX_WORK;
    }

    /** Whether the searches must stop, so that the work that is left can go to answering plain threats. */
    boolean isRunningLow() {
        return work() > MAX_OPTIONAL_WORK;
    }

    /** From now on the other colour puts no stone on this point. */
    void reserve(int point, int color) {
        reservedFor[point] = (byte) color;
    }

    /** Puts down a living stone, unless that is illegal, captures living stones or joins dead ones. */
    boolean place(int point, int color) {
        if (board.at(point) != ChainBoard.EMPTY
                || offLimits.contains(point)
                || reservedFor[point] == ChainBoard.other(color)
                || board.isSuicide(point, color)) {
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

    /** The stones put down since a move count, as one defence. They must be of one colour. */
    Turn turnSince(int start) {
        return new Turn(
                living[moves[start]],
                IntStream.range(start, moveCount).map(this::move).toArray(),
                true);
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

    /** How deep the simplest threat to a chain is, from 0 for an atari upwards, or -1 if there is none. */
    int danger(int chain) {
        int order = isExhausted() ? -1 : threatCache.order(chain);
        return order >= DEEP && CandidateMoves.holdsMarkedStone(board, distrusted, chain) ? -1 : order;
    }

    int[] answers(int chain) {
        return isExhausted() ? new int[0] : threatCache.answers(chain);
    }

    /**
     * A deep threat that both players left standing when they stopped is more likely our misreading than their
     * oversight. From here on only ataris count against such chains. Returns a stone of each.
     */
    List<Integer> distrustDeepThreats() {
        List<Integer> chains = new ArrayList<>();
        for (int chain = grid.first(); chain < grid.end(); chain++) {
            if (living[chain] != ChainBoard.EMPTY && board.chain(chain) == chain && danger(chain) >= DEEP) {
                distrusted[chain] = living[chain];
                chains.add(chain);
            }
        }
        return chains;
    }

    /** Stops reading a chain that no defence was found for. */
    void giveUpOn(int chain) {
        givenUp.addChain(board, chain);
    }

    /**
     * A stone of a wall in danger near a point, or none. A chain that the point leaves short of liberties may no longer
     * protect its neighbours, so the walls around its other liberties count as near.
     */
    int endangeredNear(int color, int centre) {
        examined.clear();
        int found = endangeredAround(color, centre);
        for (int i = 0; i <= 4 && found == Grid.NONE; i++) {
            int stone = centre + nearby[i];
            if (board.at(stone) == color && board.libertyCount(stone) <= liberties.length) {
                for (int left = board.liberties(stone, liberties, 0); left > 0 && found == Grid.NONE; left--) {
                    found = endangeredAround(color, liberties[left - 1]);
                }
            }
        }
        return found;
    }

    private int endangeredAround(int color, int centre) {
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
                && isWall(point)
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
