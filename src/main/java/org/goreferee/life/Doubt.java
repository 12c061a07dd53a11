package org.goreferee.life;

import java.util.List;
import org.goreferee.board.Point;
import org.goreferee.naming.Named;

/** A place where the count is only an estimate. */
public record Doubt(Code code, List<Point> points) {
    public enum Code implements Named {
        OPEN_BORDER,
        OPEN_KO,
        UNCLEAR_GROUP
    }
}
