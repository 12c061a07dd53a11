package org.goreferee.diagram;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Point;

/** The dots printed on a board: nine on 19x19, five on 13x13 and 9x9, and the like on other sizes. */
final class StarPoints {
    private static final int CENTRE_FROM = 5;
    private static final int CORNERS_FROM = 8;
    private static final int FOURTH_LINE_FROM = 13;
    private static final int SIDES_FROM = 15;

    private StarPoints() {}

    static List<Point> of(BoardSize size) {
        int shorter = Math.min(size.width(), size.height());
        List<Point> stars = new ArrayList<>();
        if (shorter >= CORNERS_FROM) {
            for (int row : lines(size.height())) {
                for (int column : lines(size.width())) {
                    stars.add(Point.of(column, row));
                }
            }
        }
        Point centre = Point.of(size.width() / 2, size.height() / 2);
        if (shorter >= CENTRE_FROM && size.area() % 2 == 1 && !stars.contains(centre)) {
            stars.add(centre);
        }
        return stars;
    }

    private static List<Integer> lines(int side) {
        int near = side < FOURTH_LINE_FROM ? 2 : 3;
        int far = side - 1 - near;
        return side >= SIDES_FROM && side % 2 == 1 ? List.of(near, side / 2, far) : List.of(near, far);
    }
}
