package org.goreferee.rules;

import java.util.List;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.board.PointMask;
import org.goreferee.board.Position;
import org.jspecify.annotations.Nullable;

/**
 * Points cleared, then black and white stones put down, all on the board and capturing nothing. Without {@code toPlay}
 * either colour may move next.
 */
public record Setup(
        List<Point> black,
        List<Point> white,
        List<Point> empty,
        @Nullable Color toPlay) implements Step {
    public Setup {
        black = PointMask.copyOf(black);
        white = PointMask.copyOf(white);
        empty = PointMask.copyOf(empty);
    }

    public static Setup of(Position position, @Nullable Color toPlay) {
        return new Setup(position.stones(Color.BLACK), position.stones(Color.WHITE), List.of(), toPlay);
    }
}
