package org.goreferee.referee;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.jspecify.annotations.Nullable;

/** Reads the points that a request names, and says what a point looks like where one is wrong. */
record PointNames(Coordinates coordinates, BoardSize size) {
    /** Null if the text is no point. The point may be off the board. */
    @Nullable
    Point parse(String text) {
        return coordinates.parse(text.strip(), size);
    }

    /** The item of a list, which must be a point of the board. */
    Point onBoard(List<String> list, int index, String option) {
        String text = list.get(index);
        Point point = parse(text);
        if (point == null) {
            throw new InvalidOption(
                    option + "." + index, Excerpt.quoted(text) + " is no point. Write " + example() + ".");
        }
        if (!size.contains(point)) {
            throw new InvalidOption(
                    option + "." + index,
                    Excerpt.quoted(text) + " is off the " + size.width() + "x" + size.height() + " board.");
        }
        return point;
    }

    String example() {
        return coordinates == Coordinates.GTP
                ? "a point such as D4 (there is no column I; for points such as dd, set coordinates to sgf)"
                : "two letters such as dd, since coordinates is sgf";
    }
}
