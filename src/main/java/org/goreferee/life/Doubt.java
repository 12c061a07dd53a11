package org.goreferee.life;

import java.util.List;
import org.goreferee.board.Point;
import org.goreferee.naming.Named;

/** A place where the count is only an estimate. */
public record Doubt(Topic code, List<Point> points) {
    public enum Topic implements Named {
        OPEN_BORDER,
        OPEN_KO,
        UNCLEAR_GROUP
    }
}
