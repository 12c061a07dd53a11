package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/**
 * Splits the contested points into clusters that can be filled one at a time. Points belong together if they are close,
 * or take liberties from weak chains that depend on each other.
 */
final class Clusters {
    private Clusters() {}

    static List<int[]> of(EndgameBoard endgame, WeakChains weakChains) {
        Grid grid = endgame.grid();
        ContestedPoints contestedPoints = endgame.contestedPoints();
        contestedPoints.measure();
        List<int[]> clusters = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet reached = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (contestedPoints.isContested(start) && !seen.contains(start)) {
                reached.clear();
                reached.add(start);
                for (int i = 0; i < reached.size(); i++) {
                    spread(endgame, reached.get(i), weakChains, reached);
                }
                seen.addAll(reached);
                clusters.add(Arrays.stream(reached.toArray())
                        .filter(contestedPoints::isContested)
                        .toArray());
            }
        }
        return clusters;
    }

    private static void spread(EndgameBoard endgame, int from, WeakChains weakChains, PointSet reached) {
        ChainBoard board = endgame.board();
        ContestedPoints contestedPoints = endgame.contestedPoints();
        boolean fromDame = contestedPoints.isContested(from);
        for (int side = 0; side < 4; side++) {
            int beside = from + endgame.grid().step(side);
            int corner = beside + endgame.grid().step((side + 1) % 4);
            boolean weak = weakChains.isWeak(beside);
            if (contestedPoints.isContested(beside) || (weak && (fromDame || board.at(from) == board.at(beside)))) {
                reached.add(beside);
            }
            if (!fromDame && board.at(beside) == ChainBoard.EMPTY) {
                addWeakFriends(board, beside, board.at(from), weakChains, reached);
            }
            if (fromDame && contestedPoints.isContested(corner)) {
                reached.add(corner);
            }
        }
    }

    /** A defence on a shared liberty would join two weak chains, so a dame beside either of them bears on both. */
    private static void addWeakFriends(
            ChainBoard board, int liberty, int color, WeakChains weakChains, PointSet reached) {
        for (int side = 0; side < 4; side++) {
            int beside = liberty + board.grid().step(side);
            if (board.at(beside) == color && weakChains.isWeak(beside)) {
                reached.add(beside);
            }
        }
    }
}
