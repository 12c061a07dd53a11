package org.goreferee.board;

import java.util.Collection;
import java.util.IntSummaryStatistics;

/** The points from one column and row to another, both included. */
public record Rectangle(int left, int top, int right, int bottom) {
    public static Rectangle of(BoardSize size) {
        return new Rectangle(0, 0, size.width() - 1, size.height() - 1);
    }

    /** The smallest rectangle that holds the points, of which there must be one at least. */
    public static Rectangle around(Collection<Point> points) {
        IntSummaryStatistics columns = points.stream().mapToInt(Point::column).summaryStatistics();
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
