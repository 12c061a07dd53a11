package org.goreferee.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Only what stands on each point, with undo. Judging a move needs no more than whether a chain has a liberty, and one
 * is nearly always a step or two away. Looking for it costs half as much as keeping chains up to date, as a
 * {@link Board} does.
 */
public final class Stones {

    private static final int CELL_BITS = 2;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    /** Set in the cells of the chain being searched, and only during the search. */
    private static final int VISITED = 1 << CELL_BITS;

    private final BoardSize size;
    private final Grid grid;
    private final int stride;
    private final int[] steps;
    private final byte[] cells;
    private long hash;

    /** The stones that the last move lifted, and after them those of a search. */
    private int[] found = new int[64];

    private int liftedCount;

    /** Each entry is an index with the cell that it had. Nothing is logged before the first mark. */
    private int[] log = new int[0];

    private int logSize;
    private boolean logging;

    public Stones(BoardSize size) {
        this.size = size;
        grid = Grid.of(size);
        stride = grid.stride();
        steps = grid.sides();
        cells = new byte[grid.length()];
        Arrays.fill(cells, 0, grid.first(), (byte) Board.EDGE);
        Arrays.fill(cells, grid.end(), cells.length, (byte) Board.EDGE);
        for (int index = grid.first() + size.width(); index < grid.end(); index += stride) {
            cells[index] = Board.EDGE;
        }
    }

    public BoardSize size() {
        return size;
    }

    public Grid grid() {
        return grid;
    }

    public long hash() {
        return hash;
    }

    public int at(int index) {
        return cells[index];
    }

    public void set(int index, int cell) {
        if (logging) {
            if (logSize == log.length) {
                log = Arrays.copyOf(log, Math.max(256, 2 * logSize));
            }
            log[logSize++] = index << CELL_BITS | cells[index];
        }
        write(index, cell);
    }

    /** Whether a stone on this empty point would have no liberty and capture nothing. */
    public boolean isSuicide(int index, int stone) {
        if (sidesWith(index, Board.EMPTY) != 0) {
            return false;
        }
        cells[index] = (byte) stone;
        boolean smothered = findIfSmothered(index, liftedCount) > liftedCount;
        for (int sides = sidesWith(index, Board.other(stone)); smothered && sides != 0; sides &= sides - 1) {
            smothered = findIfSmothered(beside(index, sides), liftedCount) == liftedCount;
        }
        cells[index] = Board.EMPTY;
        return smothered;
    }

    /** The hash that {@link #play} on this empty point would give. */
    public long hashAfter(int index, int stone) {
        cells[index] = (byte) stone;
        long after = hash ^ Zobrist.key(index, stone);
        int end = findDoomed(index, liftedCount);
        for (int at = liftedCount; at < end; at++) {
            after ^= Zobrist.key(found[at], cells[found[at]]);
        }
        cells[index] = Board.EMPTY;
        return after;
    }

    /** Puts a stone on an empty point, and returns how many were lifted; after a suicide the point is empty again. */
    public int play(int index, int stone) {
        set(index, stone);
        liftedCount = findDoomed(index, 0);
        for (int at = 0; at < liftedCount; at++) {
            set(found[at], Board.EMPTY);
        }
        return liftedCount;
    }

    public int firstLifted() {
        return found[0];
    }

    /** In reading order. */
    public List<Point> liftedPoints() {
        return Chains.sorted(grid, Arrays.copyOf(found, liftedCount));
    }

    public Position position() {
        return new Position(size, cells.clone());
    }

    /** In reading order of their first stones. */
    public List<Chain> chainsInAtari() {
        List<Chain> chains = new ArrayList<>();
        boolean[] seen = new boolean[cells.length];
        for (int index = grid.first(); index < grid.end(); index++) {
            if (Board.isStone(cells[index]) && !seen[index]) {
                addIfInAtari(index, seen, chains);
            }
        }
        return chains;
    }

    private void addIfInAtari(int stone, boolean[] seen, List<Chain> chains) {
        int color = cells[stone];
        int end = visit(stone, liftedCount);
        int liberty = Grid.NONE;
        boolean hasSeveral = false;
        for (int next = liftedCount; next < end; next++) {
            for (int sides = sidesWith(found[next], color); sides != 0; sides &= sides - 1) {
                end = visit(beside(found[next], sides), end);
            }
            for (int sides = hasSeveral ? 0 : sidesWith(found[next], Board.EMPTY); sides != 0; sides &= sides - 1) {
                hasSeveral |= liberty != Grid.NONE && liberty != beside(found[next], sides);
                liberty = beside(found[next], sides);
            }
        }
        for (int at = liftedCount; at < end; at++) {
            cells[found[at]] = (byte) color;
            seen[found[at]] = true;
        }
        if (liberty != Grid.NONE && !hasSeveral) {
            List<Point> stones = Chains.sorted(grid, Arrays.copyOfRange(found, liftedCount, end));
            chains.add(new Chain(Color.ofStone(color), stones, List.of(grid.point(liberty))));
        }
    }

    /** The same position with its chains. */
    public Board toBoard() {
        Board board = new Board(size);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (Board.isStone(cells[index])) {
                board.set(index, cells[index]);
            }
        }
        return board;
    }

    public int mark() {
        logging = true;
        return logSize;
    }

    public void rollBack(int mark) {
        while (logSize > mark) {
            int entry = log[--logSize];
            write(entry >> CELL_BITS, entry & CELL_MASK);
        }
    }

    private void write(int index, int cell) {
        hash ^= Zobrist.key(index, cells[index]) ^ Zobrist.key(index, cell);
        cells[index] = (byte) cell;
    }

    /** Lists the enemies that a new stone smothers, or else its own chain if that has no liberty. Returns the end. */
    private int findDoomed(int index, int start) {
        int end = start;
        for (int sides = sidesWith(index, Board.other(cells[index])); sides != 0; sides &= sides - 1) {
            int enemy = beside(index, sides);
            if (sidesWith(enemy, Board.EMPTY) == 0 && !isListed(enemy, start, end)) {
                end = findIfSmothered(enemy, end);
            }
        }
        return end > start || sidesWith(index, Board.EMPTY) != 0 ? end : findIfSmothered(index, start);
    }

    /** Lists a chain from the given place on if it has no liberty. Returns the end, which is the start if it has one. */
    private int findIfSmothered(int stone, int start) {
        int color = cells[stone];
        int end = visit(stone, start);
        int next = start;
        for (; next < end && sidesWith(found[next], Board.EMPTY) == 0; next++) {
            for (int sides = sidesWith(found[next], color); sides != 0; sides &= sides - 1) {
                end = visit(beside(found[next], sides), end);
            }
        }
        for (int at = start; at < end; at++) {
            cells[found[at]] = (byte) color;
        }
        return next == end ? end : start;
    }

    private int visit(int stone, int end) {
        if (end == found.length) {
            found = Arrays.copyOf(found, 2 * end);
        }
        cells[stone] = (byte) (cells[stone] | VISITED);
        found[end] = stone;
        return end + 1;
    }

    private boolean isListed(int stone, int start, int end) {
        for (int at = start; at < end; at++) {
            if (found[at] == stone) {
                return true;
            }
        }
        return false;
    }

    /** A bit for each side of a point that holds the given cell. It has no branch, since none could be predicted. */
    private int sidesWith(int index, int cell) {
        return ((cells[index - stride] ^ cell) - 1) >>> 31
                | ((cells[index + 1] ^ cell) - 1) >>> 31 << 1
                | ((cells[index + stride] ^ cell) - 1) >>> 31 << 2
                | ((cells[index - 1] ^ cell) - 1) >>> 31 << 3;
    }

    /** The neighbour on the first of some sides. */
    private int beside(int index, int sides) {
        return index + steps[Integer.numberOfTrailingZeros(sides)];
    }
}
