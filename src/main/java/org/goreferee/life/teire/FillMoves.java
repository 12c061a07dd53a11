package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/** Ranks the ways to fill one more contested point of a cluster. */
final class FillMoves {
    /**
     * @param points best first, where {@link Grid#NONE} is a pass
     * @param matters false if only plain dame are left, so that any safe one will do
     */
    record Ranking(List<Integer> points, boolean matters) {}

    /** @param matters false for a plain dame between strong chains, which is as good as any other such */
    private record Option(int point, int worth, boolean matters) {}

    private static final Comparator<Option> BEST_FIRST = Comparator.comparingInt(option -> -option.worth());

    private final EndgameBoard endgame;
    private final WeakChains weakChains;
    private final ChainBoard board;
    private final FillShapes shapes;
    private final ContestedPoints contestedPoints;
    private final int[] cluster;
    private final int[] sides;
    private final int[] corners;

    FillMoves(EndgameBoard endgame, WeakChains weakChains, int[] cluster) {
        this.endgame = endgame;
        this.weakChains = weakChains;
        this.cluster = cluster;
        board = endgame.board();
        shapes = new FillShapes(endgame, weakChains);
        contestedPoints = endgame.contestedPoints();
        sides = board.grid().sides();
        corners = board.grid().corners();
    }

    /**
     * One point stands for all that are like it, and a pass ranks above a fill that only hurts.
     * The contested points must have been measured.
     */
    Ranking rank(int color, boolean mayPass) {
        List<Option> options = options(color);
        boolean anyMatters = false;
        for (Option option : options) {
            anyMatters |= option.matters();
        }
        if (anyMatters && mayPass) {
            options.removeIf(option -> !option.matters());
            options.add(new Option(Grid.NONE, 0, true));
        }
        options.sort(BEST_FIRST);
        List<Integer> points = new ArrayList<>();
        Set<Long> kinds = new HashSet<>();
        for (Option option : options) {
            if (option.point() == Grid.NONE || kinds.add(kindOf(option.point()))) {
                points.add(option.point());
            }
        }
        return new Ranking(points, anyMatters);
    }

    private List<Option> options(int color) {
        List<Option> options = new ArrayList<>();
        for (int point : cluster) {
            if (board.at(point) == ChainBoard.EMPTY && contestedPoints.isContested(point)) {
                int own = contestedPoints.distance(point, color);
                int enemy = contestedPoints.distance(point, ChainBoard.other(color));
                if (own == 1 || (enemy == 1 && livingAround(point, color, corners) > 0)) {
                    int gain = contestedPoints.gain(point, color);
                    if (gain > -ContestedPoints.POINT || enemy <= 2) {
                        options.add(option(point, color, gain));
                    }
                }
            }
        }
        return options;
    }

    private Option option(int point, int color, int gain) {
        boolean matters = weakChains.isBeside(point)
                || shapes.approachesWeakChain(point)
                || (gain != 0 && contestedPoints.hasDepthBeside(point));
        return new Option(point, shapes.worth(point, color, gain), matters);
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

    /** Two single dame are interchangeable if they touch the same weak chains, and strong chains of the same colours. */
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
