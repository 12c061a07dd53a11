package org.goreferee.board;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import org.goreferee.BoardSize;
import org.goreferee.Point;

/** Points as one word of bits for each row, so that a rectangle costs its height and not its area. */
public final class PointMask {
    /** Up to this many points take less room as a plain list. */
    private static final int MAX_LISTED = 100;

    private final long[] rows;

    public PointMask(BoardSize size) {
        rows = new long[size.height()];
    }

    /** The bits of the columns from one to another, both included. */
    public static long columns(int left, int right) {
        return (-1L >>> (Long.SIZE - 1 - right)) & -1L << left;
    }

    /** An unmodifiable copy, which keeps the list of a mask as small as it is. */
    public static List<Point> copyOf(List<Point> points) {
        return points instanceof MaskedPoints ? points : List.copyOf(points);
    }

    public long row(int row) {
        return rows[row];
    }

    public void add(int row, long columns) {
        rows[row] |= columns;
    }

    public int size() {
        int size = 0;
        for (long row : rows) {
            size += Long.bitCount(row);
        }
        return size;
    }

    /** Unmodifiable, and in reading order. */
    public List<Point> toList() {
        List<Point> points = new MaskedPoints(rows.clone(), size());
        return points.size() > MAX_LISTED ? points : List.copyOf(points);
    }

    /** Quick to iterate over, and slow to index. */
    private static final class MaskedPoints extends AbstractList<Point> {
        private final long[] rows;
        private final int size;

        MaskedPoints(long[] rows, int size) {
            this.rows = rows;
            this.size = size;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public Point get(int index) {
            return expand().get(index);
        }

        @Override
        public Iterator<Point> iterator() {
            return expand().iterator();
        }

        @Override
        public ListIterator<Point> listIterator(int index) {
            return expand().listIterator(index);
        }

        private List<Point> expand() {
            List<Point> points = new ArrayList<>(size);
            for (int row = 0; row < rows.length; row++) {
                for (long rest = rows[row]; rest != 0; rest &= rest - 1) {
                    points.add(Point.of(Long.numberOfTrailingZeros(rest), row));
                }
            }
            return Collections.unmodifiableList(points);
        }
    }
}
