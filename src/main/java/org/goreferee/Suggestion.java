package org.goreferee;

import org.jspecify.annotations.Nullable;

/**
 * A legal move for the player to move.
 *
 * @param point null for a pass
 */
public record Suggestion(@Nullable Point point, Purpose purpose) {
    /** What a move does, as a beginner can see it on the board. Where several fit, the first is given. */
    public enum Purpose implements Named {
        CAPTURE,
        ESCAPE,
        DOUBLE_ATARI,
        ATARI,
        /** Joins two chains. */
        CONNECT,
        /** Gives more liberties to a chain that has two. */
        DEFEND,
        /** Takes a liberty of an enemy chain. */
        ATTACK,
        QUIET,
        PASS
    }

    /** How well the opponent plays. */
    public enum Level {
        /** Follows the two tips of the rules text, and reads nothing. */
        GENTLE,
        /** Reads ahead. */
        STRONG
    }
}
