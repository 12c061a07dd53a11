package org.goreferee.rules;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Point;

/** The fixed handicap points, in GTP's order. A rectangle applies the rule to each side by itself. */
public final class Handicap {
    private static final int SMALLEST_SIDE = 7;
    private static final int FOURTH_LINE_FROM = 13;

    private Handicap() {}

    /** The most stones that have fixed points on this board: 0, 4 or 9. */
    public static int maxFixed(BoardSize size) {
        int shorter = Math.min(size.width(), size.height());
        if (shorter < SMALLEST_SIDE) {
            return 0;
        }
        return shorter == SMALLEST_SIDE || size.width() % 2 == 0 || size.height() % 2 == 0 ? 4 : 9;
    }

    /** No points for a handicap under 2; otherwise it may not exceed {@link #maxFixed}. */
    public static List<Point> fixedPoints(BoardSize size, int stones) {
        if (stones < 2) {
            return List.of();
        }
        if (stones > maxFixed(size)) {
            throw new IllegalArgumentException("No fixed points for " + stones + " stones on " + size);
        }
        int left = size.width() < FOURTH_LINE_FROM ? 2 : 3;
        int top = size.height() < FOURTH_LINE_FROM ? 2 : 3;
        int right = size.width() - 1 - left;
        int bottom = size.height() - 1 - top;
        Point centre = Point.of(size.width() / 2, size.height() / 2);
        List<Point> order = List.of(
                Point.of(left, bottom),
                Point.of(right, top),
                Point.of(left, top),
                Point.of(right, bottom),
                Point.of(left, centre.row()),
                Point.of(right, centre.row()),
                Point.of(centre.column(), bottom),
                Point.of(centre.column(), top));
        boolean takesCentre = stones > 4 && stones % 2 == 1;
        List<Point> points = new ArrayList<>(order.subList(0, takesCentre ? stones - 1 : stones));
        if (takesCentre) {
            points.add(centre);
        }
        return List.copyOf(points);
    }
}
