package org.goreferee.board;

import java.util.Arrays;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position;

/**
 * A mutable board that knows stones, chains and exact liberties, but no turn and no ko. It allocates nothing per move.
 * Points are {@link Grid} indexes. From the first {@link #mark} on it logs its writes, so that they can be undone.
 */
public final class ChainBoard {
    public static final int EMPTY = 0;
    public static final int BLACK = 1;
    public static final int WHITE = 2;
    public static final int EDGE = 3;

    // Four ints a point. A chain is a ring of stones; its size and liberties are kept at its head.
    private static final int HEAD = 0;
    private static final int NEXT = 1;
    private static final int SIZE = 2;
    private static final int LIBERTIES = 3;

    // Liberties are one int: their number below, the sum of their indexes above. The sum names the last one.
    private static final int COUNT_BITS = 12;
    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

    private final BoardSize size;
    private final Grid grid;
    private final int stride;
    private final byte[] cells;
    private final int[] links;
    private int[] lifted = new int[16];
    private int liftedCount;
    private long hash;

    // Pairs of (slot, old value); a negative slot is the cell at that point.
    private int[] log = new int[0];
    private int logSize;
    private boolean logging;
    // Links logged before a rebuild no longer fit, so undoing past this place restores the cells and rebuilds.
    private int rebuiltAt = -1;
    private boolean linksStale;

    public static ChainBoard of(Position position) {
        ChainBoard board = new ChainBoard(position.size());
        for (int row = 0; row < board.size.height(); row++) {
            for (int column = 0; column < board.size.width(); column++) {
                Color color = position.at(Point.of(column, row));
                if (color != null) {
                    board.set(board.grid.index(column, row), stoneOf(color));
                }
            }
        }
        return board;
    }

    /** What a board holds at a point with a stone of this colour. */
    public static int stoneOf(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }

    public static Color colorOf(int stone) {
        return stone == BLACK ? Color.BLACK : Color.WHITE;
    }

    public ChainBoard(BoardSize size) {
        this.size = size;
        grid = Grid.of(size);
        stride = grid.stride();
        cells = new byte[grid.length()];
        links = new int[4 * cells.length];
        Arrays.fill(cells, (byte) EDGE);
        for (int row = 0; row < size.height(); row++) {
            Arrays.fill(cells, grid.index(0, row), grid.index(size.width(), row), (byte) EMPTY);
        }
    }

    public static boolean isStone(int cell) {
        return cell == BLACK || cell == WHITE;
    }

    public static int other(int color) {
        return BLACK + WHITE - color;
    }

    /** Takes on the stones of a board of the same size, and forgets all marks. */
    public void copyFrom(ChainBoard source) {
        System.arraycopy(source.cells, 0, cells, 0, cells.length);
        System.arraycopy(source.links, 0, links, 0, links.length);
        hash = source.hash;
        linksStale = source.linksStale;
        logging = false;
        logSize = 0;
        rebuiltAt = -1;
    }

    public ChainBoard copy() {
        ChainBoard copy = new ChainBoard(size);
        copy.copyFrom(this);
        return copy;
    }

    public BoardSize size() {
        return size;
    }

    public Grid grid() {
        return grid;
    }

    public Position position() {
        return Position.of(size, point -> isStone(cells[grid.index(point)]) ? colorOf(cells[grid.index(point)]) : null);
    }

    public long hash() {
        return hash;
    }

    public int at(int point) {
        return cells[point];
    }

    /** The one stone that stands for the chain of this stone. */
    public int chain(int stone) {
        return links[4 * stone + HEAD];
    }

    /** The next stone in the ring of this stone's chain. */
    public int nextStone(int stone) {
        return links[4 * stone + NEXT];
    }

    public int chainSize(int stone) {
        return links[4 * chain(stone) + SIZE];
    }

    public int libertyCount(int stone) {
        return links[4 * chain(stone) + LIBERTIES] & COUNT_MASK;
    }

    /** The liberty of a chain in atari. */
    public int lastLiberty(int stone) {
        return links[4 * chain(stone) + LIBERTIES] >>> COUNT_BITS;
    }

    /** The liberty of a chain with two that is not {@code known}. */
    public int otherLiberty(int stone, int known) {
        return lastLiberty(stone) - known;
    }

    /** Writes the liberties of a chain from {@code start} on, and returns where they end. */
    public int liberties(int stone, int[] out, int start) {
        int packed = links[4 * chain(stone) + LIBERTIES];
        int last = start + (packed & COUNT_MASK) - 1;
        int end = start;
        for (int at = stone; end < last; at = nextStone(at)) {
            for (int side = 0; side < 4 && end < last; side++) {
                int beside = at + grid.step(side);
                if (cells[beside] == EMPTY && !holds(out, start, end, beside)) {
                    out[end++] = beside;
                    packed -= liberty(beside);
                }
            }
        }
        if (end == last) {
            out[end++] = packed >>> COUNT_BITS;
        }
        return end;
    }

    /** Writes the stones of a chain from {@code start} on, and returns where they end. */
    public int stones(int stone, int[] out, int start) {
        int end = start;
        int at = stone;
        do {
            out[end++] = at;
            at = nextStone(at);
        } while (at != stone);
        return end;
    }

    /** Whether a point is beside the chain with this head. */
    public boolean touches(int point, int head) {
        return chain(point - stride) == head
                || chain(point - 1) == head
                || chain(point + 1) == head
                || chain(point + stride) == head;
    }

    /** Whether a stone on this empty point would have no liberty and capture nothing. */
    public boolean isSuicide(int point, int color) {
        return !givesLiberty(point - stride, color)
                && !givesLiberty(point - 1, color)
                && !givesLiberty(point + 1, color)
                && !givesLiberty(point + stride, color);
    }

    /**
     * Puts a stone on an empty point and lifts the enemy chains left without a liberty, or else its own chain if that
     * has none. Returns the number of stones lifted; after a suicide the point is empty again.
     */
    public int play(int point, int color) {
        refresh();
        liftedCount = 0;
        if (place(point, color)) {
            int enemy = other(color);
            for (int side = 0; side < 4; side++) {
                int beside = point + grid.step(side);
                if (cells[beside] == enemy && libertyCount(beside) == 0) {
                    lift(beside);
                }
            }
        } else if (libertyCount(point) == 0) {
            lift(point);
        }
        return liftedCount;
    }

    /** One of the stones that the last {@link #play} lifted. */
    public int lifted(int number) {
        return lifted[number];
    }

    /** Where the ko that the last {@link #play}, on this point, has taken could be retaken, or {@link Grid#NONE}. */
    public int koAfter(int move) {
        return liftedCount == 1 && chainSize(move) == 1 && libertyCount(move) == 1 ? lifted[0] : Grid.NONE;
    }

    /** The stones that the last {@link #play} lifted, in reading order. */
    public List<Point> liftedPoints() {
        return Chains.sorted(grid, Arrays.copyOf(lifted, liftedCount));
    }

    /**
     * Sets a point as SGF setup does, capturing nothing. After taking stones away, call {@link #refresh} before asking
     * about chains.
     */
    public void set(int point, int cell) {
        if (cells[point] == cell) {
            return;
        }
        if (cells[point] == EMPTY && !linksStale) {
            place(point, cell);
        } else {
            writeCell(point, cell);
            linksStale = true;
            rebuiltAt = logSize;
        }
    }

    /** Works the chains out anew if setup has broken any. */
    public void refresh() {
        if (!linksStale) {
            return;
        }
        boolean wasLogging = logging;
        byte[] wanted = cells.clone();
        logging = false;
        hash = 0;
        Arrays.fill(links, 0);
        for (int point = grid.first(); point < grid.end(); point++) {
            cells[point] = wanted[point] == EDGE ? (byte) EDGE : (byte) EMPTY;
        }
        for (int point = grid.first(); point < grid.end(); point++) {
            if (isStone(wanted[point])) {
                place(point, wanted[point]);
            }
        }
        logging = wasLogging;
        linksStale = false;
    }

    /** A place to come back to with {@link #rollBack}, any number of times. */
    public int mark() {
        logging = true;
        return logSize;
    }

    /** Undoes all since a mark. If that undoes setup which took stones away, {@link #refresh} is due. */
    public void rollBack(int mark) {
        int[] entries = log;
        for (int at = logSize - 2; at >= mark; at -= 2) {
            int slot = entries[at];
            int old = entries[at + 1];
            if (slot >= 0) {
                links[slot] = old;
            } else {
                hash ^= Zobrist.key(-slot, cells[-slot]) ^ Zobrist.key(-slot, old);
                cells[-slot] = (byte) old;
            }
        }
        logSize = mark;
        if (mark < rebuiltAt) {
            rebuiltAt = mark;
            linksStale = true;
        }
    }

    /** Joins a stone to its friends and takes a liberty from its enemies. Returns whether one of them has none left. */
    private boolean place(int point, int color) {
        writeCell(point, color);
        // The sides are written out, since the JIT does not unroll a loop over them and this is every move's cost.
        int above = chain(point - stride);
        int right = chain(point + 1);
        int below = chain(point + stride);
        int left = chain(point - 1);
        right = right == above ? Grid.NONE : right;
        below = below == above || below == right ? Grid.NONE : below;
        left = left == above || left == right || left == below ? Grid.NONE : left;
        boolean captures = takeLiberty(above, point, color)
                | takeLiberty(right, point, color)
                | takeLiberty(below, point, color)
                | takeLiberty(left, point, color);
        int head = largerFriend(
                largerFriend(largerFriend(largerFriend(Grid.NONE, above, color), right, color), below, color),
                left,
                color);
        if (head == Grid.NONE) {
            int liberties = freshLiberties(point, point);
            write(4 * point + HEAD, point);
            write(4 * point + NEXT, point);
            write(4 * point + SIZE, 1);
            write(4 * point + LIBERTIES, liberties);
        } else {
            join(point, head, color);
        }
        return captures;
    }

    /** Returns whether that was the last liberty of an enemy chain. */
    private boolean takeLiberty(int chain, int point, int color) {
        if (chain == Grid.NONE) {
            return false;
        }
        int left = links[4 * chain + LIBERTIES] - liberty(point);
        write(4 * chain + LIBERTIES, left);
        return (left & COUNT_MASK) == 0 && cells[chain] != color;
    }

    private int largerFriend(int head, int chain, int color) {
        return cells[chain] == color && (head == Grid.NONE || links[4 * chain + SIZE] > links[4 * head + SIZE])
                ? chain
                : head;
    }

    /** Adds a new stone, and the smaller chains that it connects, to the largest chain beside it. */
    private void join(int point, int head, int color) {
        int liberties = links[4 * head + LIBERTIES] + freshLiberties(point, head);
        int stones = links[4 * head + SIZE] + 1;
        write(4 * point + HEAD, head);
        write(4 * point + NEXT, nextStone(head));
        write(4 * head + NEXT, point);
        write(4 * head + SIZE, stones);
        write(4 * head + LIBERTIES, liberties);
        absorbIfFriend(point - stride, head, color);
        absorbIfFriend(point + 1, head, color);
        absorbIfFriend(point + stride, head, color);
        absorbIfFriend(point - 1, head, color);
    }

    private void absorbIfFriend(int beside, int head, int color) {
        if (cells[beside] == color && chain(beside) != head) {
            absorb(beside, head);
        }
    }

    private void absorb(int beside, int head) {
        int liberties = links[4 * head + LIBERTIES];
        int stones = links[4 * head + SIZE];
        int at = beside;
        do {
            liberties += freshLiberties(at, head);
            write(4 * at + HEAD, head);
            stones++;
            at = nextStone(at);
        } while (at != beside);
        int afterHead = nextStone(head);
        write(4 * head + NEXT, nextStone(beside));
        write(4 * beside + NEXT, afterHead);
        write(4 * head + SIZE, stones);
        write(4 * head + LIBERTIES, liberties);
    }

    /** The empty points beside a stone that the chain with this head does not touch yet. */
    private int freshLiberties(int stone, int head) {
        return fresh(stone - stride, stone, head)
                + fresh(stone + 1, stone, head)
                + fresh(stone + stride, stone, head)
                + fresh(stone - 1, stone, head);
    }

    private int fresh(int beside, int stone, int head) {
        return cells[beside] == EMPTY && (head == stone || !touches(beside, head)) ? liberty(beside) : 0;
    }

    private void lift(int stone) {
        int start = liftedCount;
        if (start + chainSize(stone) > lifted.length) {
            lifted = Arrays.copyOf(lifted, 2 * (start + chainSize(stone)));
        }
        liftedCount = stones(stone, lifted, start);
        for (int i = start; i < liftedCount; i++) {
            writeCell(lifted[i], EMPTY);
            write(4 * lifted[i] + HEAD, Grid.NONE);
        }
        for (int i = start; i < liftedCount; i++) {
            int freed = lifted[i];
            for (int side = 0; side < 4; side++) {
                int chain = chain(freed + grid.step(side));
                if (chain != Grid.NONE && isFirstSideOfChain(freed, side)) {
                    write(4 * chain + LIBERTIES, links[4 * chain + LIBERTIES] + liberty(freed));
                }
            }
        }
    }

    /** Whether no earlier side of a point holds the same chain as this side. */
    public boolean isFirstSideOfChain(int point, int side) {
        int chain = chain(point + grid.step(side));
        return (side < 1 || chain != chain(point - stride))
                && (side < 2 || chain != chain(point + 1))
                && (side < 3 || chain != chain(point + stride));
    }

    private boolean givesLiberty(int beside, int color) {
        int cell = cells[beside];
        return cell == EMPTY || (cell != EDGE && (cell == color) == (libertyCount(beside) > 1));
    }

    private static int liberty(int point) {
        return (point << COUNT_BITS) + 1;
    }

    private static boolean holds(int[] values, int start, int end, int value) {
        for (int i = end - 1; i >= start; i--) {
            if (values[i] == value) {
                return true;
            }
        }
        return false;
    }

    private void write(int slot, int value) {
        if (logging) {
            remember(slot, links[slot]);
        }
        links[slot] = value;
    }

    private void writeCell(int point, int cell) {
        if (logging) {
            remember(-point, cells[point]);
        }
        hash ^= Zobrist.key(point, cells[point]) ^ Zobrist.key(point, cell);
        cells[point] = (byte) cell;
    }

    private void remember(int slot, int old) {
        if (logSize == log.length) {
            log = Arrays.copyOf(log, Math.max(1024, 2 * logSize));
        }
        log[logSize] = slot;
        log[logSize + 1] = old;
        logSize += 2;
    }
}
