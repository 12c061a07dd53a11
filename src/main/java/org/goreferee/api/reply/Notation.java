package org.goreferee.api.reply;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.referee.ReplayResult;
import org.jspecify.annotations.Nullable;

/** How one reply spells points. */
public record Notation(Coordinates coordinates, BoardSize size) {
    static Notation of(ReplayResult replay) {
        return new Notation(replay.options().coordinates(), replay.settings().size());
    }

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
