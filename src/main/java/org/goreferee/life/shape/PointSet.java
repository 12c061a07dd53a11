package org.goreferee.life.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** A set of board indexes that keeps their order of arrival, so that it also serves as the queue of a flood fill. */
public final class PointSet {
    private final Grid grid;
    private final int[] members;
    private final boolean[] present;
    private int size;

    public PointSet(Grid grid) {
        this.grid = grid;
        members = new int[grid.length()];
        present = new boolean[grid.length()];
    }

    public boolean add(int point) {
        if (present[point]) {
            return false;
        }
        present[point] = true;
        members[size++] = point;
        return true;
    }

    public void addChain(ChainBoard board, int stone) {
        int at = stone;
        do {
            add(at);
            at = board.nextStone(at);
        } while (at != stone);
    }

    public void addAll(PointSet other) {
        for (int i = 0; i < other.size; i++) {
            add(other.members[i]);
        }
    }

    /** Adds all that the members reach through points that pass a test. */
    public void flood(IntPredicate passable) {
        for (int i = 0; i < size; i++) {
            for (int side = 0; side < 4; side++) {
                int beside = members[i] + grid.step(side);
                if (!present[beside] && passable.test(beside)) {
                    add(beside);
                }
            }
        }
    }

    public boolean contains(int point) {
        return present[point];
    }

    public int get(int place) {
        return members[place];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        while (size > 0) {
            present[members[--size]] = false;
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(members, size);
    }

    /** The members in reading order. */
    public List<Point> points() {
        int[] sorted = toArray();
        Arrays.sort(sorted);
        List<Point> points = new ArrayList<>(size);
        for (int point : sorted) {
            points.add(grid.point(point));
        }
        return List.copyOf(points);
    }
}
