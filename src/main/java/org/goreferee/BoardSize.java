package org.goreferee;

import java.util.Collection;
import java.util.IntSummaryStatistics;

/** The number of columns and rows. */
public record BoardSize(int width, int height) {
    public static final int MIN = 2;
    public static final int MAX = 52;
    public static final BoardSize STANDARD = square(19);
    public static final BoardSize LARGEST = square(MAX);

    public BoardSize {
        if (!isSide(width) || !isSide(height)) {
            throw new IllegalArgumentException("No board is " + width + "x" + height);
        }
    }

    public static BoardSize square(int side) {
        return new BoardSize(side, side);
    }

    public static boolean isSide(int lines) {
        return lines >= MIN && lines <= MAX;
    }

    public boolean isSquare() {
        return width == height;
    }

    public int area() {
        return width * height;
    }

    public boolean contains(Point point) {
        return point.column() >= 0 && point.column() < width && point.row() >= 0 && point.row() < height;
    }

    /** The points from one column and row to another, both included. */
    public record Rectangle(int left, int top, int right, int bottom) {
        public static Rectangle of(BoardSize size) {
            return new Rectangle(0, 0, size.width() - 1, size.height() - 1);
        }

        /** The smallest rectangle that holds the points, of which there must be one at least. */
        public static Rectangle around(Collection<Point> points) {
            IntSummaryStatistics columns =
                    points.stream().mapToInt(Point::column).summaryStatistics();
            IntSummaryStatistics rows = points.stream().mapToInt(Point::row).summaryStatistics();
            return new Rectangle(columns.getMin(), rows.getMin(), columns.getMax(), rows.getMax());
        }

        public boolean contains(Point point) {
            return point.column() >= left && point.column() <= right && point.row() >= top && point.row() <= bottom;
        }

        public Point topLeft() {
            return Point.of(left, top);
        }

        public Point bottomRight() {
            return Point.of(right, bottom);
        }
    }
}
