package org.goreferee;

/** A player, or the colour of a stone. */
public enum Color implements Named {
    /** Moves first in an even game. */
    BLACK,
    /** Gets the komi. */
    WHITE;

    /** The other player. */
    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** The letter that SGF, GTP and results use. */
    public char letter() {
        return this == BLACK ? 'B' : 'W';
    }
}
