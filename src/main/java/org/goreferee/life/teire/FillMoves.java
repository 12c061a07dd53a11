package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/** Lists and ranks the ways to fill one more contested point of a cluster. The contested points must have been measured. */
final class FillMoves {
    /** @param matters false for a plain dame between strong chains, which is as good as any other such */
    record Option(int point, int worth, boolean matters) {}

    private static final Comparator<Option> BEST_FIRST = Comparator.comparingInt(option -> -option.worth());
    private static final int FORCING = 16;

    private final EndgameBoard endgame;
    private final WeakChains weakChains;
    private final ChainBoard board;
    private final ContestedPoints contestedPoints;
    private final int[] cluster;
    private final int[] sides;
    private final int[] corners;

    FillMoves(EndgameBoard endgame, WeakChains weakChains, int[] cluster) {
        this.endgame = endgame;
        this.weakChains = weakChains;
        this.cluster = cluster;
        board = endgame.board();
        contestedPoints = endgame.contestedPoints();
        sides = board.grid().sides();
        corners = board.grid().corners();
    }

    List<Option> options(int color) {
        List<Option> options = new ArrayList<>();
        for (int point : cluster) {
            if (board.at(point) == ChainBoard.EMPTY && contestedPoints.isContested(point)) {
                int own = contestedPoints.distance(point, color);
                int enemy = contestedPoints.distance(point, ChainBoard.other(color));
                if (own == 1 || (enemy == 1 && livingAround(point, color, corners) > 0)) {
                    int gain = contestedPoints.gain(point, color);
                    if (gain > -ContestedPoints.POINT || enemy <= 2) {
                        int weak = weakChains.beside(point);
                        boolean matters = weak > 0 || (gain != 0 && contestedPoints.hasDepthBeside(point));
                        int worth = 32 * gain
                                + (matters ? 8 : 0)
                                + 4 * weak
                                + (own == 1 ? 4 : 0)
                                + livingAround(point, color, sides);
                        options.add(new Option(point, worth, matters));
                    }
                }
            }
        }
        options.sort(BEST_FIRST);
        return options;
    }

    /** Whether a stone here would leave its player's walls safe. */
    boolean isSafe(int point, int color) {
        if (!endgame.place(point, color)) {
            return false;
        }
        boolean isSafe = endgame.endangeredNear(color, point) == Grid.NONE;
        endgame.takeBack();
        return isSafe;
    }

    /**
     * Up to {@code most} safe points: the most valuable first, and among equals those that force an answer. One point
     * stands for all that are like it.
     */
    List<Integer> safeOnes(int color, List<Option> options, int most) {
        List<Option> safe = new ArrayList<>();
        List<Long> kinds = new ArrayList<>();
        for (Option option : options) {
            if (safe.size() >= most
                    && safe.get(most - 1).worth() >= option.worth() + (option.matters() ? FORCING : 0)) {
                continue;
            }
            long kind = option.matters() ? kindOf(option.point()) : 0;
            if (!kinds.contains(kind) && endgame.place(option.point(), color)) {
                if (endgame.endangeredNear(color, option.point()) == Grid.NONE) {
                    boolean forces = endgame.endangeredNear(ChainBoard.other(color), option.point()) != Grid.NONE;
                    safe.add(new Option(option.point(), option.worth() + (forces ? FORCING : 0), option.matters()));
                    safe.sort(BEST_FIRST);
                    kinds.add(kind);
                }
                endgame.takeBack();
            }
        }
        List<Integer> points = new ArrayList<>();
        for (Option option : safe.subList(0, Math.min(most, safe.size()))) {
            if (option.matters() || points.isEmpty()) {
                points.add(option.point());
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
        for (int color = ChainBoard.BLACK; color <= ChainBoard.WHITE; color++) {
            contestedPoints.measure();
            for (Option option : options(color)) {
                if (endgame.place(option.point(), color)
                        && defences.complete(color, Grid.NONE, option.point(), start)) {
                    int cost = 8 * (endgame.moveCount() - start)
                            + livingAround(option.point(), ChainBoard.other(color), sides);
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
    private long kindOf(int point) {
        long kind = 0;
        int strongColors = 0;
        for (int side = 0; side < 4; side++) {
            int beside = point + sides[side];
            if (board.at(beside) != ChainBoard.EDGE && endgame.living(beside) == ChainBoard.EMPTY) {
                return point;
            }
            if (!weakChains.isWeak(beside)) {
                strongColors |= endgame.living(beside);
            } else if (board.isFirstSideOfChain(point, side)) {
                kind += Zobrist.key(board.chain(beside), ChainBoard.BLACK);
            }
        }
        return kind + strongColors;
    }

    private int livingAround(int point, int color, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += endgame.living(point + offset) == color ? 1 : 0;
        }
        return count;
    }
}
