package org.goreferee;

import java.util.List;
import org.goreferee.board.PointMask;
import org.jspecify.annotations.Nullable;

/** One step of a game record. Moves and setup may come in any order. */
public sealed interface Step permits Move, Step.Setup {
    /**
     * Points cleared, then black and white stones put down, all on the board and capturing nothing. Without {@code toPlay}
     * either colour may move next.
     */
    public record Setup(
            List<Point> black,
            List<Point> white,
            List<Point> empty,
            @Nullable Color toPlay) implements Step {
        /** Copies the lists. */
        public Setup {
            black = PointMask.copyOf(black);
            white = PointMask.copyOf(white);
            empty = PointMask.copyOf(empty);
        }

        /** The setup that puts all stones of a position on an empty board. */
        public static Setup of(Position position, @Nullable Color toPlay) {
            return new Setup(position.stones(Color.BLACK), position.stones(Color.WHITE), List.of(), toPlay);
        }
    }
}
