package org.goreferee.rules;

import java.util.List;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.jspecify.annotations.Nullable;

/**
 * A move as one char: its row, its column and a bit for White. Hundreds of them fit in a few cache lines, where each
 * {@link Move} is two objects to fetch. A pass, and what is no move at all, have a column that is on no board.
 */
public final class PackedMoves {
    /** No move, or one on a point that fits on no board. */
    public static final char NONE = Character.MAX_VALUE;

    private static final int COLUMN_BITS = 6;
    private static final int LAST_COLUMN = (1 << COLUMN_BITS) - 1;

    private PackedMoves() {}

    public static char of(boolean isWhite, int column, int row) {
        return (char) ((((row << COLUMN_BITS) | column) << 1) | (isWhite ? 1 : 0));
    }

    public static char of(@Nullable Step step) {
        if (!(step instanceof Move move)) {
            return NONE;
        }
        Point point = move.point();
        boolean isWhite = move.color() == Color.WHITE;
        if (point == null) {
            return of(isWhite, LAST_COLUMN, 0);
        }
        return BoardSize.LARGEST.contains(point) ? of(isWhite, point.column(), point.row()) : NONE;
    }

    public static char[] of(List<Step> steps) {
        char[] packed = new char[steps.size()];
        for (int index = 0; index < packed.length; index++) {
            packed[index] = of(steps.get(index));
        }
        return packed;
    }

    public static @Nullable Move toMove(char packed) {
        if (packed == NONE) {
            return null;
        }
        Color color = Color.ofStone(stone(packed));
        return column(packed) == LAST_COLUMN
                ? Move.pass(color)
                : Move.stone(color, Point.of(column(packed), row(packed)));
    }

    /** As {@link Color#stone}. */
    static int stone(char packed) {
        return 1 + (packed & 1);
    }

    static int column(char packed) {
        return (packed >> 1) & LAST_COLUMN;
    }

    static int row(char packed) {
        return packed >> (1 + COLUMN_BITS);
    }
}
