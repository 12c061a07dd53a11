package org.goreferee;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The stones on a board at one moment. Immutable. */
public final class Position {
    private static final byte EMPTY = '.';
    private static final byte BLACK = 'X';
    private static final byte WHITE = 'O';

    private final BoardSize size;
    /** One symbol for each point, in reading order. */
    private final byte[] symbols;

    /**
     * Solidly connected stones, and the empty points beside them.
     *
     * @param color whose stones they are
     * @param stones in reading order
     * @param liberties in reading order
     */
    public record Chain(Color color, List<Point> stones, List<Point> liberties) {
        /** Copies the lists. */
        public Chain {
            stones = List.copyOf(stones);
            liberties = List.copyOf(liberties);
        }
    }

    private Position(BoardSize size, byte[] symbols) {
        this.size = size;
        this.symbols = symbols;
    }

    /** Asks a function for the stone on each point. It answers null for an empty point. */
    public static Position of(BoardSize size, Function<Point, @Nullable Color> stoneAt) {
        byte[] symbols = new byte[size.area()];
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                Color color = stoneAt.apply(Point.of(column, row));
                symbols[row * size.width() + column] = color == null ? EMPTY : color == Color.BLACK ? BLACK : WHITE;
            }
        }
        return new Position(size, symbols);
    }

    /** Reads rows from the top: {@code X} is Black, {@code O} is White, {@code .} is empty, and spaces are skipped. */
    public static Position parse(List<String> rows) {
        List<String> lines = rows.stream().map(row -> row.replace(" ", "")).toList();
        BoardSize size = new BoardSize(lines.isEmpty() ? 0 : lines.get(0).length(), lines.size());
        for (String line : lines) {
            if (line.length() != size.width() || !line.chars().allMatch(c -> c == EMPTY || c == BLACK || c == WHITE)) {
                throw new IllegalArgumentException("Not a row of this board: " + line);
            }
        }
        return new Position(size, String.join("", lines).getBytes(StandardCharsets.ISO_8859_1));
    }

    /** The size of the board. */
    public BoardSize size() {
        return size;
    }

    /** The colour of the stone on a point, or null if the point is empty or off the board. */
    public @Nullable Color at(Point point) {
        byte symbol = size.contains(point) ? symbols[point.row() * size.width() + point.column()] : EMPTY;
        return symbol == EMPTY ? null : symbol == BLACK ? Color.BLACK : Color.WHITE;
    }

    /** One player's stones, in reading order. */
    public List<Point> stones(Color color) {
        List<Point> stones = new ArrayList<>();
        for (int index = 0; index < symbols.length; index++) {
            if (symbols[index] == (color == Color.BLACK ? BLACK : WHITE)) {
                stones.add(Point.of(index % size.width(), index / size.width()));
            }
        }
        return stones;
    }

    /** The rows from the top, in the form that {@link #parse} reads. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>(size.height());
        for (int row = 0; row < size.height(); row++) {
            rows.add(new String(symbols, row * size.width(), size.width(), StandardCharsets.ISO_8859_1));
        }
        return rows;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && size.equals(that.size) && Arrays.equals(symbols, that.symbols);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(symbols);
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }

    /** The stones that each player has taken. */
    public record Prisoners(int black, int white) {
        /** Nobody has taken a stone. */
        public static final Prisoners NONE = new Prisoners(0, 0);

        /** How many of the other's stones a player has taken. */
        public int takenBy(Color color) {
            return color == Color.BLACK ? black : white;
        }
    }
}
