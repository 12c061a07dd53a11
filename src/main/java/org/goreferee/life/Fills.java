package org.goreferee.life;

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

    private final Guard guard;
    private final Weaknesses weaknesses;
    private final ChainBoard board;
    private final Frontier frontier;
    private final int[] cluster;
    private final int[] sides;
    private final int[] corners;

    Fills(Guard guard, Weaknesses weaknesses, int[] cluster) {
        this.guard = guard;
        this.weaknesses = weaknesses;
        this.cluster = cluster;
        board = guard.board();
        frontier = guard.frontier();
        sides = board.grid().sides();
        corners = board.grid().corners();
    }

    List<Option> options(int stone) {
        List<Option> options = new ArrayList<>();
        for (int index : cluster) {
            if (board.at(index) == ChainBoard.EMPTY && frontier.isContested(index)) {
                int own = frontier.distance(index, stone);
                int enemy = frontier.distance(index, ChainBoard.other(stone));
                if (own == 1 || (enemy == 1 && livingAround(index, stone, corners) > 0)) {
                    int gain = frontier.gain(index, stone);
                    if (gain > -Frontier.POINT || enemy <= 2) {
                        int weak = weaknesses.beside(index);
                        boolean matters = weak > 0 || (gain != 0 && frontier.hasDepthBeside(index));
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
        if (!guard.place(index, stone)) {
            return false;
        }
        boolean isSafe = guard.endangeredNear(stone, index) == Grid.NONE;
        guard.takeBack();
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
            if (!kinds.contains(kind) && guard.place(option.index(), stone)) {
                if (guard.endangeredNear(stone, option.index()) == Grid.NONE) {
                    boolean forces = guard.endangeredNear(ChainBoard.other(stone), option.index()) != Grid.NONE;
                    safe.add(new Option(option.index(), option.worth() + (forces ? FORCING : 0), option.matters()));
                    safe.sort(BEST_FIRST);
                    kinds.add(kind);
                }
                guard.takeBack();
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
        int start = guard.moveCount();
        for (int stone = ChainBoard.BLACK; stone <= ChainBoard.WHITE; stone++) {
            frontier.measure();
            for (Option option : options(stone)) {
                if (guard.place(option.index(), stone) && defences.complete(stone, Grid.NONE, option.index(), start)) {
                    int cost = 8 * (guard.moveCount() - start)
                            + livingAround(option.index(), ChainBoard.other(stone), sides);
                    if (cost < bestCost) {
                        bestCost = cost;
                        best = guard.turnSince(start);
                    }
                }
                guard.takeBackTo(start);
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
            if (board.at(beside) != ChainBoard.EDGE && guard.living(beside) == ChainBoard.EMPTY) {
                return index;
            }
            if (!weaknesses.isWeak(beside)) {
                strongColors |= guard.living(beside);
            } else if (board.isFirstSideOfChain(index, side)) {
                kind += Zobrist.key(board.chain(beside), ChainBoard.BLACK);
            }
        }
        return kind + strongColors;
    }

    private int livingAround(int index, int stone, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += guard.living(index + offset) == stone ? 1 : 0;
        }
        return count;
    }
}
