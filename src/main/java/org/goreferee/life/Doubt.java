package org.goreferee.life;

import java.util.List;
import org.goreferee.Named;
import org.goreferee.Point;

/** A place where the count is only an estimate. */
public record Doubt(Topic code, List<Point> points) {
    public enum Topic implements Named {
        OPEN_BORDER,
        OPEN_KO,
        UNCLEAR_GROUP
    }
}
