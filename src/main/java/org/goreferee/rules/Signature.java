package org.goreferee.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Step;
import org.jspecify.annotations.Nullable;

/**
 * Six moves that tell a game from others, after Dave Dyer, so that a record which was cut short still meets its whole
 * twin. Users store it, so the method, which docs/sgf.md spells out, must never change under the prefix {@code v1}.
 */
public final class Signature {
    private static final List<Integer> MOVE_NUMBERS = List.of(20, 40, 60, 31, 51, 71);
    private static final int MIN_MOVES = Collections.max(MOVE_NUMBERS);
    private static final int SYMMETRIES = 8;
    private static final String NO_POINT = "--";

    private Signature() {}

    /** Null for a line that is too short. */
    public static @Nullable String of(BoardSize size, List<? extends Step> steps) {
        List<Move> moves = new ArrayList<>(MIN_MOVES);
        for (int index = 0; index < steps.size() && moves.size() < MIN_MOVES; index++) {
            if (steps.get(index) instanceof Move move) {
                moves.add(move);
            }
        }
        if (moves.size() < MIN_MOVES) {
            return null;
        }
        List<String> views = new ArrayList<>(SYMMETRIES);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            StringBuilder view = new StringBuilder("v1:");
            for (int number : MOVE_NUMBERS) {
                view.append(name(moves.get(number - 1).point(), size, symmetry));
            }
            views.add(view.toString());
        }
        return Collections.min(views);
    }

    /** The three bits of a symmetry mirror the columns, mirror the rows, and swap the two. */
    private static String name(@Nullable Point point, BoardSize size, int symmetry) {
        if (point == null || !size.contains(point)) {
            return NO_POINT;
        }
        int column = (symmetry & 1) == 0 ? point.column() : size.width() - 1 - point.column();
        int row = (symmetry & 2) == 0 ? point.row() : size.height() - 1 - point.row();
        return Coordinates.SGF.format((symmetry & 4) == 0 ? Point.of(column, row) : Point.of(row, column), size);
    }
}
