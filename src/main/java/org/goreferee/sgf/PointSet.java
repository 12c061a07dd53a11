package org.goreferee.sgf;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Point;

/** Points as one word of bits for each row, so that a rectangle costs its height and not its area. */
final class PointSet {

    private final long[] rows;

    PointSet(BoardSize size) {
        rows = new long[size.height()];
    }

    /** The bits of the columns from one to another, both included. */
    static long columns(int left, int right) {
        return (-1L >>> (Long.SIZE - 1 - right)) & -1L << left;
    }

    long row(int row) {
        return rows[row];
    }

    void add(int row, long columns) {
        rows[row] |= columns;
    }

    int size() {
        int size = 0;
        for (long row : rows) {
            size += Long.bitCount(row);
        }
        return size;
    }

    /** In reading order. */
    List<Point> toList() {
        List<Point> points = new ArrayList<>(size());
        for (int row = 0; row < rows.length; row++) {
            for (long rest = rows[row]; rest != 0; rest &= rest - 1) {
                points.add(Point.of(Long.numberOfTrailingZeros(rest), row));
            }
        }
        return points;
    }
}
