package org.goreferee;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stone, which may be off the board, or a pass, whose point is null. Resigning is no move. */
public record Move(Color color, @Nullable Point point) implements Step {
    private static final Move[] STONES = new Move[2 * BoardSize.LARGEST.area()];
    private static final Move BLACK_PASS = new Move(Color.BLACK, null);
    private static final Move WHITE_PASS = new Move(Color.WHITE, null);

    static {
        for (int i = 0; i < STONES.length; i++) {
            STONES[i] = new Move(Color.values()[i % 2], Point.of(i / 2 % BoardSize.MAX, i / 2 / BoardSize.MAX));
        }
    }

    /** A stone on a point. It allocates nothing if the point fits on the largest board. */
    public static Move stone(Color color, Point point) {
        return BoardSize.LARGEST.contains(point) ? stone(color, point.column(), point.row()) : new Move(color, point);
    }

    /** A stone by its column and row, which must fit on the largest board. */
    public static Move stone(Color color, int column, int row) {
        return STONES[2 * (row * BoardSize.MAX + column) + color.ordinal()];
    }

    /** A pass of one player. */
    public static Move pass(Color color) {
        return color == Color.BLACK ? BLACK_PASS : WHITE_PASS;
    }

    /** Whether no stone is played. */
    public boolean isPass() {
        return point == null;
    }

    /** The stones that one move took off the board. After a suicide, {@code by} is the mover's opponent. */
    public record Capture(int move, Color by, Point point, List<Point> stones) {}

    /** What came of trying a move: it was {@link Played}, or it is a {@link Violation}. */
    public sealed interface Result permits Played, Violation {}

    /**
     * A legal move that was played.
     *
     * @param number its number, from 1
     * @param move the move
     * @param captured the stones that it took off the board; after a suicide, the mover's own
     */
    public record Played(int number, Move move, List<Point> captured) implements Result {}
}
