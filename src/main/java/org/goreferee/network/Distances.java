package org.goreferee.network;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** How far each point is from the stones of one colour. */
public final class Distances {
    /** The distance of a point that the colour cannot reach, and of one off the board. */
    public static final int FAR = 999;

    private Distances() {}

    /** For each board index, the steps over empty points to the nearest stone of a colour. */
    public static int[] from(ChainBoard board, int color) {
        Grid grid = board.grid();
        int[] distance = new int[grid.length()];
        Arrays.fill(distance, FAR);
        PointSet reached = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) == color) {
                distance[point] = 0;
                reached.add(point);
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            for (int side = 0; side < 4; side++) {
                int beside = reached.get(i) + grid.step(side);
                if (board.at(beside) == ChainBoard.EMPTY && reached.add(beside)) {
                    distance[beside] = distance[reached.get(i)] + 1;
                }
            }
        }
        return distance;
    }
}
