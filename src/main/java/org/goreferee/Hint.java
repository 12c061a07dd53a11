package org.goreferee;

import java.util.List;

/**
 * A legal move that is worth a beginner's attention.
 *
 * @param tactic what the move does
 * @param point where to play
 * @param stones the stones that it captures, saves or threatens, in reading order
 */
public record Hint(Tactic tactic, Point point, List<Point> stones) {
    /** What a hinted move does. The most urgent come first. */
    public enum Tactic implements Named {
        /** Captures stones that are in atari. */
        CAPTURE,
        /** Gives more liberties to the player's own stones in atari. */
        ESCAPE,
        /** Takes the vital point of the player's own critical group. */
        SAVE_GROUP,
        /** Takes the vital point of the opponent's critical group. */
        KILL_GROUP,
        /** Puts two chains in atari at once. */
        DOUBLE_ATARI,
        /** Puts a chain in atari. */
        ATARI
    }
}
