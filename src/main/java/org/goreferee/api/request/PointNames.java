package org.goreferee.api.request;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.api.problem.Excerpt;
import org.jspecify.annotations.Nullable;

/** Reads the points that a request names, and says what a point looks like where one is wrong. */
record PointNames(Coordinates coordinates, BoardSize size) {
    /** Null if the text is no point. The point may be off the board. */
    @Nullable
    Point parse(String text) {
        return coordinates.parse(text.strip(), size);
    }

    /** The items of a list, each of which must be a point of the board. */
    List<Point> onBoard(List<String> names, String field) {
        List<Point> points = new ArrayList<>(names.size());
        for (String name : names) {
            Point point = parse(name);
            if (point == null || !size.contains(point)) {
                String fault = point == null
                        ? " is no point. Write " + example() + "."
                        : " is off the " + size.width() + "x" + size.height() + " board.";
                throw new InvalidOption(field + "." + points.size(), Excerpt.quoted(name) + fault);
            }
            points.add(point);
        }
        return points;
    }

    String example() {
        return coordinates == Coordinates.GTP
                ? "a point such as D4 (there is no column I; for points such as dd, set coordinates to sgf)"
                : "two letters such as dd, since coordinates is sgf";
    }
}
