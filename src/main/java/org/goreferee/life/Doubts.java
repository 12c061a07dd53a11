package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.Count.Doubt;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Names the places that keep a count from being trusted, one doubt for each connected place. */
public final class Doubts {
    private Doubts() {}

    public static List<Doubt> of(SekiAnalysis sekis, PointSet unclear, PointSet openBorders) {
        ChainBoard board = sekis.board();

        List<Doubt> doubts = new ArrayList<>();
        addPlaces(Doubt.Topic.OPEN_BORDER, board.grid(), openBorders, point -> false, doubts);
        addPlaces(Doubt.Topic.OPEN_KO, board.grid(), Kos.open(sekis), point -> false, doubts);
        IntPredicate isLiberty = point -> board.at(point) == ChainBoard.EMPTY && touches(board.grid(), point, unclear);
        addPlaces(Doubt.Topic.UNCLEAR_GROUP, board.grid(), unclear, isLiberty, doubts);
        return doubts;
    }

    private static void addPlaces(
            Doubt.Topic code, Grid grid, PointSet points, IntPredicate bridge, List<Doubt> doubts) {
        PointSet seen = new PointSet(grid);
        PointSet reached = new PointSet(grid);
        PointSet place = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (points.contains(start) && !seen.contains(start)) {
                reached.clear();
                place.clear();
                reached.add(start);
                reached.flood(point -> points.contains(point) || bridge.test(point));
                for (int point : reached.toArray()) {
                    if (points.contains(point) && seen.add(point)) {
                        place.add(point);
                    }
                }
                doubts.add(new Doubt(code, place.points()));
            }
        }
    }

    private static boolean touches(Grid grid, int point, PointSet points) {
        for (int side = 0; side < 4; side++) {
            if (points.contains(point + grid.step(side))) {
                return true;
            }
        }
        return false;
    }
}
