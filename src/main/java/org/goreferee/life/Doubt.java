package org.goreferee.life;

import java.util.List;
import org.goreferee.board.Point;

/** A place where the count is only an estimate. */
public record Doubt(Code code, List<Point> points) {
    public enum Code {
        OPEN_BORDER("open-border"),
        OPEN_KO("open-ko"),
        UNCLEAR_GROUP("unclear-group");

        private final String id;

        Code(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }
    }
}
