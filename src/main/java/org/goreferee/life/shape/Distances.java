package org.goreferee.life.shape;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.Grid;

/** For each point, how many steps it is from the nearest of some stones. */
public final class Distances {
    /** Further than anything that was measured. */
    public static final int FAR = 99;

    private final byte[] steps;

    /** Measures up to {@code limit} steps from the points that {@code isStart} accepts, through those that are {@code passable}. */
    public Distances(Grid grid, IntPredicate isStart, IntPredicate passable, int limit) {
        steps = new byte[grid.length()];
        Arrays.fill(steps, (byte) FAR);
        int[] queue = new int[grid.length()];
        int size = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            if (isStart.test(point)) {
                steps[point] = 0;
                queue[size++] = point;
            }
        }
        for (int i = 0; i < size && steps[queue[i]] < limit; i++) {
            for (int side = 0; side < 4; side++) {
                int beside = queue[i] + grid.step(side);
                if (steps[beside] == FAR && passable.test(beside)) {
                    steps[beside] = (byte) (steps[queue[i]] + 1);
                    queue[size++] = beside;
                }
            }
        }
    }

    public int to(int point) {
        return steps[point];
    }
}
