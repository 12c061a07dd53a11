package org.goreferee.opponent;

import org.goreferee.board.ChainBoard;

/** Sets of colours as bits: {@code BLACK | WHITE} is both, and 0 is neither. */
final class ColorBits {
    private ColorBits() {}

    /** The colours of the stones next to a point. */
    static int beside(ChainBoard board, int point) {
        int colors = 0;
        for (int side = 0; side < 4; side++) {
            int cell = board.at(point + board.grid().step(side));
            colors |= cell == ChainBoard.EDGE ? 0 : cell;
        }
        return colors;
    }

    /** 1 if the set is this colour alone, -1 if it is the other alone, else 0. */
    static int sign(int colors, int color) {
        return (colors == color ? 1 : 0) - (colors == ChainBoard.other(color) ? 1 : 0);
    }
}
