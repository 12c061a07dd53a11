package org.goreferee.opponent;

/** How well the opponent plays. */
public enum Level {
    /** Follows the two tips of the rules text, and reads nothing. */
    GENTLE,
    /** Reads ahead. */
    STRONG
}
