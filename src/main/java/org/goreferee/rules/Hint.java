package org.goreferee.rules;

import java.util.List;
import org.goreferee.board.Point;

/** A legal move worth a beginner's attention, and the stones that it captures or saves. */
public record Hint(Code code, Point point, List<Point> stones) {
    public enum Code {
        CAPTURE("capture"),
        ESCAPE("escape");

        private final String id;

        Code(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }
    }
}
