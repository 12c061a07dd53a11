package org.goreferee.api.reply;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Language;
import org.goreferee.Point;
import org.jspecify.annotations.Nullable;

/** How one reply spells points, and in which language it speaks. */
public record Notation(Coordinates coordinates, BoardSize size, Language language) {

    public String point(Point point) {
        return coordinates.format(point, size);
    }

    public String pointOrPass(@Nullable Point point) {
        return point == null ? "pass" : point(point);
    }

    public List<String> points(List<Point> points) {
        return Mapped.list(points, this::point);
    }
}
