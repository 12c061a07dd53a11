package org.goreferee;

import java.util.Collection;
import java.util.IntSummaryStatistics;

/** The number of columns and rows. */
public record BoardSize(int width, int height) {
    /** The fewest lines on a side. */
    public static final int MIN = 2;
    /** The most lines on a side, which is as many as SGF can name. */
    public static final int MAX = 52;
    /** The board of 19 by 19. */
    public static final BoardSize STANDARD = square(19);
    /** The board of 52 by 52. */
    public static final BoardSize LARGEST = square(MAX);

    /** Refuses a side that is too short or too long. */
    public BoardSize {
        if (!isSide(width) || !isSide(height)) {
            throw new IllegalArgumentException("No board is " + width + "x" + height);
        }
    }

    /** A board with as many rows as columns. */
    public static BoardSize square(int side) {
        return new BoardSize(side, side);
    }

    /** Whether a board can have a side of this many lines. */
    public static boolean isSide(int lines) {
        return lines >= MIN && lines <= MAX;
    }

    /** Whether there are as many rows as columns. */
    public boolean isSquare() {
        return width == height;
    }

    /** The number of points. */
    public int area() {
        return width * height;
    }

    /** Whether a point is on the board. */
    public boolean contains(Point point) {
        return point.column() >= 0 && point.column() < width && point.row() >= 0 && point.row() < height;
    }

    /** The points from one column and row to another, both included. */
    public record Rectangle(int left, int top, int right, int bottom) {
        /** The whole board. */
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

        /** Whether a point is inside, or on the border. */
        public boolean contains(Point point) {
            return point.column() >= left && point.column() <= right && point.row() >= top && point.row() <= bottom;
        }

        /** The corner that comes first in reading order. */
        public Point topLeft() {
            return Point.of(left, top);
        }

        /** The opposite corner. */
        public Point bottomRight() {
            return Point.of(right, bottom);
        }
    }
}
