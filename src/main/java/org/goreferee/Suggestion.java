package org.goreferee;

import org.jspecify.annotations.Nullable;

/**
 * A legal move that the built-in opponent would play.
 *
 * @param point where to play, or null for a pass
 * @param purpose what the move does
 */
public record Suggestion(@Nullable Point point, Purpose purpose) {
    /** What a move does, as a beginner can see it on the board. Where several fit, the first is given. */
    public enum Purpose implements Named {
        /** Captures stones. */
        CAPTURE,
        /** Gives more liberties to a chain in atari. */
        ESCAPE,
        /** Puts two chains in atari at once. */
        DOUBLE_ATARI,
        /** Puts a chain in atari. */
        ATARI,
        /** Joins two chains. */
        CONNECT,
        /** Gives more liberties to a chain that has two. */
        DEFEND,
        /** Takes a liberty of an enemy chain. */
        ATTACK,
        /** Does none of the above. */
        QUIET,
        /** No move gains anything. */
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
