package org.goreferee;


/** A player, or the colour of a stone. */
public enum Color implements Named {
    BLACK,
    WHITE;

    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** The letter that SGF, GTP and results use. */
    public char letter() {
        return this == BLACK ? 'B' : 'W';
    }
}
