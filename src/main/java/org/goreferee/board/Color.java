package org.goreferee.board;

import org.goreferee.naming.Named;

/** A player, or the colour of a stone. */
public enum Color implements Named {
    BLACK,
    WHITE;

    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** What a {@link ChainBoard} holds at a point with a stone of this colour. */
    public int stone() {
        return ordinal() + 1;
    }

    public static Color ofStone(int stone) {
        return stone == ChainBoard.BLACK ? BLACK : WHITE;
    }

    /** The letter that SGF, GTP and results use. */
    public char letter() {
        return this == BLACK ? 'B' : 'W';
    }
}
