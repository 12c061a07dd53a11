package org.goreferee.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Chain;

/**
 * Only what stands on each point and how many empty points are beside it, with undo. Judging a move needs no more than
 * whether a chain has a liberty, and one is nearly always a step or two away. Looking for it costs far less than keeping
 * chains up to date, as a {@link ChainBoard} does.
 */
public final class ReplayBoard {
    // A point is one byte: its cell, a mark for searches, and the number of its empty neighbours.
    // So a point that equals a colour is an unvisited stone of that colour with no liberty of its own.
    private static final int CELL_BITS = 2;
    private static final int CELL = (1 << CELL_BITS) - 1;
    private static final int VISITED = 1 << CELL_BITS;
    private static final int EMPTY_NEIGHBOUR = 2 * VISITED;

    private final BoardSize size;
    private final Grid grid;
    private final int stride;
    private final int[] sides;
    private final byte[] points;
    private long hash;

    /** The stones that the last move lifted, and after them those of a search. */
    private int[] found = new int[64];

    private int liftedCount;

    /** Each entry is an index with the cell that it had. Nothing is logged before the first mark. */
    private int[] log = new int[0];

    private int logSize;
    private boolean logging;
    private long work;

    public ReplayBoard(BoardSize size) {
        this.size = size;
        grid = Grid.of(size);
        stride = grid.stride();
        sides = grid.sides();
        points = new byte[grid.length()];
        Arrays.fill(points, (byte) (4 * EMPTY_NEIGHBOUR));
        Arrays.fill(points, 0, grid.first(), (byte) ChainBoard.EDGE);
        Arrays.fill(points, grid.end(), points.length, (byte) ChainBoard.EDGE);
        for (int column = 0; column < size.width(); column++) {
            add(grid.index(column, 0), -EMPTY_NEIGHBOUR);
            add(grid.index(column, size.height() - 1), -EMPTY_NEIGHBOUR);
        }
        for (int left = grid.first(); left < grid.end(); left += stride) {
            add(left, -EMPTY_NEIGHBOUR);
            add(left + size.width() - 1, -EMPTY_NEIGHBOUR);
            points[left + size.width()] = ChainBoard.EDGE;
        }
    }

    /** The same stones, with nothing to undo. */
    public ReplayBoard copy() {
        ReplayBoard copy = new ReplayBoard(size);
        System.arraycopy(points, 0, copy.points, 0, points.length);
        copy.hash = hash;
        return copy;
    }

    /** The points changed and searched so far. */
    public long work() {
        return work;
    }

    public void addWork(int searched) {
        work += searched;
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
        return points[index] & CELL;
    }

    public void set(int index, int cell) {
        remember(index, at(index));
        write(index, cell);
    }

    /** Whether a stone on this empty point would have no liberty and capture nothing. */
    public boolean isSuicide(int index, int color) {
        if (points[index] >= EMPTY_NEIGHBOUR) {
            return false;
        }
        int end = findDoomedBy(index, color);
        return end > liftedCount && found[liftedCount] == index;
    }

    /** The hash that {@link #play} on this empty point would give. */
    public long hashAfter(int index, int color) {
        long after = hash ^ Zobrist.key(index, color);
        for (int at = findDoomedBy(index, color) - 1; at >= liftedCount; at--) {
            after ^= Zobrist.key(found[at], found[at] == index ? color : at(found[at]));
        }
        return after;
    }

    /** Puts a stone on an empty point, and returns how many were lifted; after a suicide the point is empty again. */
    public int play(int index, int color) {
        set(index, color);
        liftedCount = findDoomed(index, color, 0);
        for (int at = 0; at < liftedCount; at++) {
            set(found[at], ChainBoard.EMPTY);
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
        return Position.of(size, point -> {
            int cell = at(grid.index(point));
            return cell == ChainBoard.EMPTY ? null : ChainBoard.colorOf(cell);
        });
    }

    /** In reading order of their first stones. */
    public List<Chain> chainsInAtari() {
        List<Chain> chains = new ArrayList<>();
        boolean[] seen = new boolean[points.length];
        for (int index = grid.first(), end = grid.end(); index < end; index++) {
            if (ChainBoard.isStone(at(index)) && !seen[index]) {
                seen[index] = points[index] >= 2 * EMPTY_NEIGHBOUR || joinsSafeStone(index, seen);
                if (!seen[index] && points[index] >= EMPTY_NEIGHBOUR) {
                    addIfInAtari(index, seen, chains);
                }
            }
        }
        chains.sort((one, other) -> one.stones().get(0).compareTo(other.stones().get(0)));
        return chains;
    }

    /** The same position with its chains. */
    public ChainBoard toBoard() {
        return ChainBoard.of(position());
    }

    public int mark() {
        logging = true;
        return logSize;
    }

    public void rollBack(int mark) {
        while (logSize > mark) {
            int entry = log[--logSize];
            write(entry >> CELL_BITS, entry & CELL);
        }
    }

    /** A cheap answer for most stones, since the stones before them in reading order have been seen. */
    private boolean joinsSafeStone(int stone, boolean[] seen) {
        int color = at(stone);
        return (seen[stone - 1] && at(stone - 1) == color) || (seen[stone - stride] && at(stone - stride) == color);
    }

    /** Starts at a stone with one liberty. A search stops at a second, so meeting an earlier search means safety too. */
    private void addIfInAtari(int stone, boolean[] seen, List<Chain> chains) {
        int color = at(stone);
        int liberty = libertyOf(stone);
        int end = visit(stone, liftedCount);
        boolean safe = false;
        for (int next = liftedCount; next < end && !safe; next++) {
            int at = found[next];
            for (int side = 0; side < sides.length && !safe; side++) {
                int beside = at + sides[side];
                int point = points[beside];
                if ((point & (CELL | VISITED)) == color) {
                    safe = seen[beside]
                            || point >= 2 * EMPTY_NEIGHBOUR
                            || (point >= EMPTY_NEIGHBOUR && libertyOf(beside) != liberty);
                    end = visit(beside, end);
                }
            }
        }
        for (int at = liftedCount; at < end; at++) {
            seen[found[at]] = true;
        }
        forget(liftedCount, end);
        if (!safe) {
            List<Point> stones = Chains.sorted(grid, Arrays.copyOfRange(found, liftedCount, end));
            chains.add(new Chain(ChainBoard.colorOf(color), stones, List.of(grid.point(liberty))));
        }
    }

    private int libertyOf(int stone) {
        if (at(stone - stride) == ChainBoard.EMPTY) {
            return stone - stride;
        }
        if (at(stone + stride) == ChainBoard.EMPTY) {
            return stone + stride;
        }
        return at(stone - 1) == ChainBoard.EMPTY ? stone - 1 : stone + 1;
    }

    private void remember(int index, int cell) {
        if (logging) {
            if (logSize == log.length) {
                log = Arrays.copyOf(log, Math.max(256, 2 * logSize));
            }
            log[logSize++] = index << CELL_BITS | cell;
        }
    }

    private void write(int index, int cell) {
        int old = at(index);
        work++;
        hash ^= Zobrist.key(index, old) ^ Zobrist.key(index, cell);
        change(
                index,
                cell - old,
                (cell == ChainBoard.EMPTY ? EMPTY_NEIGHBOUR : 0) - (old == ChainBoard.EMPTY ? EMPTY_NEIGHBOUR : 0));
    }

    /** The count of an edge point may run below zero, which leaves its cell as it is. */
    private void change(int index, int own, int neighbours) {
        add(index, own);
        add(index - stride, neighbours);
        add(index - 1, neighbours);
        add(index + 1, neighbours);
        add(index + stride, neighbours);
    }

    private void add(int index, int amount) {
        points[index] = (byte) (points[index] + amount);
    }

    /** Lists what a stone on an empty point would lift, and returns the end. A suicide's list starts with that point. */
    private int findDoomedBy(int index, int color) {
        change(index, color, -EMPTY_NEIGHBOUR);
        int end = findDoomed(index, color, liftedCount);
        change(index, -color, EMPTY_NEIGHBOUR);
        return end;
    }

    /** Lists the enemies that a new stone smothers, or else its own chain if that has no liberty. Returns the end. */
    private int findDoomed(int index, int color, int start) {
        int enemy = ChainBoard.other(color);
        if (points[index - stride] != enemy
                && points[index - 1] != enemy
                && points[index + 1] != enemy
                && points[index + stride] != enemy
                && points[index] != color) {
            return start;
        }
        return searchDoomed(index, color, start);
    }

    /** Apart from {@link #findDoomed}, which most moves leave early and which must stay small enough to be inlined. */
    private int searchDoomed(int index, int color, int start) {
        int enemy = ChainBoard.other(color);
        int end = start;
        end = points[index - stride] == enemy ? findIfSmothered(index - stride, end) : end;
        end = points[index - 1] == enemy ? findIfSmothered(index - 1, end) : end;
        end = points[index + 1] == enemy ? findIfSmothered(index + 1, end) : end;
        end = points[index + stride] == enemy ? findIfSmothered(index + stride, end) : end;
        end = end == start && points[index] == color ? findIfSmothered(index, end) : end;
        forget(start, end);
        return end;
    }

    /** Lists a chain, and leaves it visited, if it has no liberty. Returns the end, which is the start if it has one. */
    private int findIfSmothered(int stone, int start) {
        int color = points[stone];
        if (touchesFreeStone(stone, color)) {
            return start;
        }
        int end = visit(stone, start);
        for (int next = start; next < end; next++) {
            int at = found[next];
            if (touchesFreeStone(at, color)) {
                forget(start, end);
                return start;
            }
            end = points[at - stride] == color ? visit(at - stride, end) : end;
            end = points[at - 1] == color ? visit(at - 1, end) : end;
            end = points[at + 1] == color ? visit(at + 1, end) : end;
            end = points[at + stride] == color ? visit(at + stride, end) : end;
        }
        return end;
    }

    private boolean touchesFreeStone(int index, int color) {
        return isFree(points[index - stride], color)
                || isFree(points[index - 1], color)
                || isFree(points[index + 1], color)
                || isFree(points[index + stride], color);
    }

    /** Whether a point holds a stone of this colour with a liberty of its own. */
    private static boolean isFree(int point, int color) {
        return (point & CELL) == color && point >= EMPTY_NEIGHBOUR;
    }

    private int visit(int stone, int end) {
        if (end == found.length) {
            found = Arrays.copyOf(found, 2 * end);
        }
        add(stone, VISITED);
        found[end] = stone;
        return end + 1;
    }

    private void forget(int start, int end) {
        work += end - start;
        for (int at = start; at < end; at++) {
            add(found[at], -VISITED);
        }
    }
}
