package org.goreferee;

/**
 * An intersection, counted from 0 at the top left. It may lie off the board, so that a move there can be reported.
 * Points sort in reading order.
 */
public record Point(int column, int row) implements Comparable<Point> {
    private static final Point[] SHARED = new Point[BoardSize.MAX * BoardSize.MAX];

    static {
        for (int i = 0; i < SHARED.length; i++) {
            SHARED[i] = new Point(i % BoardSize.MAX, i / BoardSize.MAX);
        }
    }

    /** The point in a column and a row. It allocates nothing if that fits on the largest board. */
    public static Point of(int column, int row) {
        return fitsLargestBoard(column, row) ? SHARED[row * BoardSize.MAX + column] : new Point(column, row);
    }

    /**
     * The point with a name such as {@code Q16}: there is no column I, and row 1 is at the bottom.
     *
     * @throws IllegalArgumentException if the text names no point
     */
    public static Point gtp(String name, BoardSize size) {
        Point point = Coordinates.GTP.parse(name, size);
        if (point == null) {
            throw new IllegalArgumentException(name + " is no point such as Q16");
        }
        return point;
    }

    static boolean fitsLargestBoard(int column, int row) {
        return column >= 0 && column < BoardSize.MAX && row >= 0 && row < BoardSize.MAX;
    }

    @Override
    public int compareTo(Point other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }
}
