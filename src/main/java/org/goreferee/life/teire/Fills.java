package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/** Lists and ranks the ways to fill one more contested point of a cluster. The frontier must be measured. */
final class Fills {
    /** @param matters false for a plain dame between strong chains, which is as good as any other such */
    record Option(int index, int worth, boolean matters) {}

    private static final Comparator<Option> BEST_FIRST = Comparator.comparingInt(option -> -option.worth());
    private static final int FORCING = 16;

    private final EndgameBoard endgame;
    private final Weaknesses weaknesses;
    private final ChainBoard board;
    private final ContestedPoints contestedPoints;
    private final int[] cluster;
    private final int[] sides;
    private final int[] corners;

    Fills(EndgameBoard endgame, Weaknesses weaknesses, int[] cluster) {
        this.endgame = endgame;
        this.weaknesses = weaknesses;
        this.cluster = cluster;
        board = endgame.board();
        contestedPoints = endgame.contestedPoints();
        sides = board.grid().sides();
        corners = board.grid().corners();
    }

    List<Option> options(int stone) {
        List<Option> options = new ArrayList<>();
        for (int index : cluster) {
            if (board.at(index) == ChainBoard.EMPTY && contestedPoints.isContested(index)) {
                int own = contestedPoints.distance(index, stone);
                int enemy = contestedPoints.distance(index, ChainBoard.other(stone));
                if (own == 1 || (enemy == 1 && livingAround(index, stone, corners) > 0)) {
                    int gain = contestedPoints.gain(index, stone);
                    if (gain > -ContestedPoints.POINT || enemy <= 2) {
                        int weak = weaknesses.beside(index);
                        boolean matters = weak > 0 || (gain != 0 && contestedPoints.hasDepthBeside(index));
                        int worth = 32 * gain
                                + (matters ? 8 : 0)
                                + 4 * weak
                                + (own == 1 ? 4 : 0)
                                + livingAround(index, stone, sides);
                        options.add(new Option(index, worth, matters));
                    }
                }
            }
        }
        options.sort(BEST_FIRST);
        return options;
    }

    /** Whether a stone here would leave its player's walls safe. */
    boolean isSafe(int index, int stone) {
        if (!endgame.place(index, stone)) {
            return false;
        }
        boolean isSafe = endgame.endangeredNear(stone, index) == Grid.NONE;
        endgame.takeBack();
        return isSafe;
    }

    /**
     * Up to {@code most} safe points: the most valuable first, and among equals those that force an answer. One point
     * stands for all that are like it.
     */
    List<Integer> safeOnes(int stone, List<Option> options, int most) {
        List<Option> safe = new ArrayList<>();
        List<Long> kinds = new ArrayList<>();
        for (Option option : options) {
            if (safe.size() >= most
                    && safe.get(most - 1).worth() >= option.worth() + (option.matters() ? FORCING : 0)) {
                continue;
            }
            long kind = option.matters() ? kindOf(option.index()) : 0;
            if (!kinds.contains(kind) && endgame.place(option.index(), stone)) {
                if (endgame.endangeredNear(stone, option.index()) == Grid.NONE) {
                    boolean forces = endgame.endangeredNear(ChainBoard.other(stone), option.index()) != Grid.NONE;
                    safe.add(new Option(option.index(), option.worth() + (forces ? FORCING : 0), option.matters()));
                    safe.sort(BEST_FIRST);
                    kinds.add(kind);
                }
                endgame.takeBack();
            }
        }
        List<Integer> points = new ArrayList<>();
        for (Option option : safe.subList(0, Math.min(most, safe.size()))) {
            if (option.matters() || points.isEmpty()) {
                points.add(option.index());
            }
        }
        return points;
    }

    /** For a point that neither player can fill without a defence. */
    @Nullable
    Turn cheapestUnsafe(Defences defences) {
        Turn best = null;
        int bestCost = Integer.MAX_VALUE;
        int start = endgame.moveCount();
        for (int stone = ChainBoard.BLACK; stone <= ChainBoard.WHITE; stone++) {
            contestedPoints.measure();
            for (Option option : options(stone)) {
                if (endgame.place(option.index(), stone)
                        && defences.complete(stone, Grid.NONE, option.index(), start)) {
                    int cost = 8 * (endgame.moveCount() - start)
                            + livingAround(option.index(), ChainBoard.other(stone), sides);
                    if (cost < bestCost) {
                        bestCost = cost;
                        best = endgame.turnSince(start);
                    }
                }
                endgame.takeBackTo(start);
            }
        }
        return best;
    }

    /** Lone dame are alike if they touch the same weak chains, and strong chains of the same colours. */
    private long kindOf(int index) {
        long kind = 0;
        int strongColors = 0;
        for (int side = 0; side < 4; side++) {
            int beside = index + sides[side];
            if (board.at(beside) != ChainBoard.EDGE && endgame.living(beside) == ChainBoard.EMPTY) {
                return index;
            }
            if (!weaknesses.isWeak(beside)) {
                strongColors |= endgame.living(beside);
            } else if (board.isFirstSideOfChain(index, side)) {
                kind += Zobrist.key(board.chain(beside), ChainBoard.BLACK);
            }
        }
        return kind + strongColors;
    }

    private int livingAround(int index, int stone, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += endgame.living(index + offset) == stone ? 1 : 0;
        }
        return count;
    }
}
