package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Names the places that keep a count from being trusted, one doubt for each connected place. */
public final class Doubts {
    private Doubts() {}

    public static List<Doubt> of(Settlement settlement, Fates fates, PointSet openBorders) {
        ChainBoard board = settlement.board();
        PointSet unclear = fates.doubtfulStones();
        List<Doubt> doubts = new ArrayList<>();
        addPlaces(Doubt.Code.OPEN_BORDER, board.grid(), openBorders, index -> false, doubts);
        addPlaces(Doubt.Code.OPEN_KO, board.grid(), Kos.open(settlement), index -> false, doubts);
        IntPredicate isLiberty = index -> board.at(index) == ChainBoard.EMPTY && touches(board.grid(), index, unclear);
        addPlaces(Doubt.Code.UNCLEAR_GROUP, board.grid(), unclear, isLiberty, doubts);
        return doubts;
    }

    private static void addPlaces(
            Doubt.Code code, Grid grid, PointSet points, IntPredicate bridge, List<Doubt> doubts) {
        PointSet seen = new PointSet(grid);
        PointSet reached = new PointSet(grid);
        PointSet place = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (points.contains(start) && !seen.contains(start)) {
                reached.clear();
                place.clear();
                reached.add(start);
                reached.flood(index -> points.contains(index) || bridge.test(index));
                for (int index : reached.toArray()) {
                    if (points.contains(index) && seen.add(index)) {
                        place.add(index);
                    }
                }
                doubts.add(new Doubt(code, place.points()));
            }
        }
    }

    private static boolean touches(Grid grid, int index, PointSet points) {
        for (int side = 0; side < 4; side++) {
            if (points.contains(index + grid.step(side))) {
                return true;
            }
        }
        return false;
    }
}
