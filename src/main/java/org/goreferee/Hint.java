package org.goreferee;

import java.util.List;

/** A legal move worth a beginner's attention, and the stones that it captures, saves or threatens. */
public record Hint(Tactic tactic, Point point, List<Point> stones) {
    /** The most urgent first. */
    public enum Tactic implements Named {
        CAPTURE,
        ESCAPE,
        DOUBLE_ATARI,
        ATARI
    }
}
