package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Splits the contested points into clusters that can be filled one at a time. Points belong together if they are
 * close, or take liberties from the same weak chain. */
final class Clusters {
    private Clusters() {}

    static List<int[]> of(Guard guard, Weaknesses weaknesses) {
        Grid grid = guard.grid();
        Frontier frontier = guard.frontier();
        frontier.measure();
        List<int[]> clusters = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet reached = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (frontier.isContested(start) && !seen.contains(start)) {
                reached.clear();
                reached.add(start);
                for (int i = 0; i < reached.size(); i++) {
                    spread(guard, reached.get(i), weaknesses, reached);
                }
                seen.addAll(reached);
                clusters.add(Arrays.stream(reached.toArray())
                        .filter(frontier::isContested)
                        .toArray());
            }
        }
        return clusters;
    }

    private static void spread(Guard guard, int from, Weaknesses weaknesses, PointSet reached) {
        ChainBoard board = guard.board();
        Frontier frontier = guard.frontier();
        boolean fromDame = frontier.isContested(from);
        for (int side = 0; side < 4; side++) {
            int beside = from + guard.grid().step(side);
            int corner = beside + guard.grid().step((side + 1) % 4);
            boolean weak = weaknesses.isWeak(beside);
            if (frontier.isContested(beside) || (weak && (fromDame || board.at(from) == board.at(beside)))) {
                reached.add(beside);
            }
            if (fromDame && frontier.isContested(corner)) {
                reached.add(corner);
            }
        }
    }
}
