package org.goreferee.board;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stones on a board at one moment. Immutable. */
public final class Position {
    private static final String SYMBOLS = ".XO";
    private static final byte[] SYMBOL_OF_CELL = (SYMBOLS + "#").getBytes(StandardCharsets.ISO_8859_1);

    private final BoardSize size;
    private final Grid grid;
    private final byte[] cells;

    Position(BoardSize size, byte[] cells) {
        this.size = size;
        this.grid = Grid.of(size);
        this.cells = cells;
    }

    /** Reads rows from the top: {@code X} is Black, {@code O} is White, {@code .} is empty, and spaces are skipped. */
    public static Position parse(List<String> rows) {
        List<String> lines = rows.stream().map(row -> row.replace(" ", "")).toList();
        ChainBoard board = new ChainBoard(new BoardSize(lines.get(0).length(), lines.size()));
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            if (line.length() != board.size().width() || !line.chars().allMatch(c -> SYMBOLS.indexOf(c) >= 0)) {
                throw new IllegalArgumentException("Not a row of this board: " + line);
            }
            for (int column = 0; column < line.length(); column++) {
                board.set(board.grid().index(column, row), SYMBOLS.indexOf(line.charAt(column)));
            }
        }
        return board.position();
    }

    public BoardSize size() {
        return size;
    }

    public @Nullable Color at(Point point) {
        int cell = size.contains(point) ? cells[grid.index(point)] : ChainBoard.EMPTY;
        return cell == ChainBoard.EMPTY ? null : Color.ofStone(cell);
    }

    public List<Point> stones(Color color) {
        List<Point> stones = new ArrayList<>();
        for (int index = grid.first(); index < grid.end(); index++) {
            if (cells[index] == color.stone()) {
                stones.add(grid.point(index));
            }
        }
        return stones;
    }

    /** The rows from the top, in the form that {@link #parse} reads. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>(size.height());
        byte[] symbols = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            symbols[index] = SYMBOL_OF_CELL[cells[index]];
        }
        for (int row = 0; row < size.height(); row++) {
            rows.add(new String(symbols, grid.index(0, row), size.width(), StandardCharsets.ISO_8859_1));
        }
        return rows;
    }

    public List<Chain> chains() {
        return Chains.all(toBoard());
    }

    public ChainBoard toBoard() {
        ChainBoard board = new ChainBoard(size);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (ChainBoard.isStone(cells[index])) {
                board.set(index, cells[index]);
            }
        }
        return board;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && size.equals(that.size) && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }
}
