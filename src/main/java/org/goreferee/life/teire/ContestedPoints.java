package org.goreferee.life.teire;

import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** The points that both players' living stones can reach, and what a stone on each would be worth. */
final class ContestedPoints {
    /** The worth of one point of territory. */
    static final int POINT = 16;

    private static final int FAR = 99;

    private final ChainBoard board;
    private final Grid grid;
    private final byte[] living;
    private final PointSet offLimits;
    private final int[][] distance;
    private final int[][] trial;
    private final PointSet area;
    private final int[] queue;
    private long work;
    private int[] watched = new int[0];

    ContestedPoints(ChainBoard board, byte[] living, PointSet offLimits) {
        this.board = board;
        this.living = living;
        this.offLimits = offLimits;
        grid = board.grid();
        distance = new int[3][grid.length()];
        trial = new int[3][grid.length()];
        area = new PointSet(grid);
        queue = new int[grid.length()];
        watchAll();
    }

    /** Narrows {@link #measure} and {@link #lead} to whole contested areas; what is known of other points stays. */
    void watch(int[] points) {
        watched = points;
    }

    void watchAll() {
        watched = IntStream.range(grid.first(), grid.end())
                .filter(index -> board.at(index) != ChainBoard.EDGE)
                .toArray();
    }

    /** Must be called after the living stones change. */
    void measure() {
        area.clear();
        for (int index : watched) {
            if (isOpen(index)) {
                area.add(index);
            }
        }
        measure(ChainBoard.BLACK, distance[ChainBoard.BLACK]);
        measure(ChainBoard.WHITE, distance[ChainBoard.WHITE]);
    }

    long work() {
        return work;
    }

    boolean isContested(int index) {
        return isOpen(index) && distance[ChainBoard.BLACK][index] < FAR && distance[ChainBoard.WHITE][index] < FAR;
    }

    int distance(int index, int stone) {
        return distance[stone][index];
    }

    /** The one colour that reaches an open point, or {@link ChainBoard#EMPTY}. */
    int owner(int index) {
        if (!isOpen(index) || (distance[ChainBoard.BLACK][index] < FAR) == (distance[ChainBoard.WHITE][index] < FAR)) {
            return ChainBoard.EMPTY;
        }
        return distance[ChainBoard.BLACK][index] < FAR ? ChainBoard.BLACK : ChainBoard.WHITE;
    }

    /** Black's closed territory less White's. */
    int lead() {
        int lead = 0;
        for (int index : watched) {
            int owner = owner(index);
            lead += owner == ChainBoard.EMPTY ? 0 : owner == ChainBoard.BLACK ? 1 : -1;
        }
        return lead;
    }

    /** Whether a point beside this one is out of one player's touch, so that it might become territory. */
    boolean hasDepthBeside(int index) {
        for (int side = 0; side < 4; side++) {
            int beside = index + grid.step(side);
            if (isOpen(beside)
                    && Math.max(distance[ChainBoard.BLACK][beside], distance[ChainBoard.WHITE][beside]) > 1) {
                return true;
            }
        }
        return false;
    }

    /** The territory that a living stone here would gain or take from the enemy. */
    int gain(int index, int stone) {
        if (!hasDepthBeside(index) && distance[ChainBoard.BLACK][index] == distance[ChainBoard.WHITE][index]) {
            return 0;
        }
        area.clear();
        area.add(index);
        area.flood(this::isOpen);
        int before = balance(distance);
        living[index] = (byte) stone;
        measure(ChainBoard.BLACK, trial[ChainBoard.BLACK]);
        measure(ChainBoard.WHITE, trial[ChainBoard.WHITE]);
        int after = balance(trial);
        living[index] = ChainBoard.EMPTY;
        return stone == ChainBoard.BLACK ? after - before : before - after;
    }

    /** As in a corridor, a point is half a player's if the enemy is two steps away, three quarters at three, and so on. */
    private int balance(int[][] steps) {
        int balance = 0;
        for (int i = 0; i < area.size(); i++) {
            int index = area.get(i);
            if (isOpen(index)) {
                balance += (POINT >> Math.min(steps[ChainBoard.BLACK][index] - 1, 8))
                        - (POINT >> Math.min(steps[ChainBoard.WHITE][index] - 1, 8));
            }
        }
        return balance;
    }

    boolean touchesLiving(int index, int stone) {
        int stride = grid.stride();
        return living[index - stride] == stone
                || living[index - 1] == stone
                || living[index + 1] == stone
                || living[index + stride] == stone;
    }

    private boolean isOpen(int index) {
        return living[index] == ChainBoard.EMPTY && board.at(index) != ChainBoard.EDGE && !offLimits.contains(index);
    }

    /** Counts the steps from a colour's living stones to each open point of the current area. */
    private void measure(int stone, int[] steps) {
        work += 1 + area.size() / 16;
        int size = 0;
        for (int i = 0; i < area.size(); i++) {
            int index = area.get(i);
            steps[index] = FAR;
            if (isOpen(index) && touchesLiving(index, stone)) {
                steps[index] = 1;
                queue[size++] = index;
            }
        }
        for (int i = 0; i < size; i++) {
            for (int side = 0; side < 4; side++) {
                int beside = queue[i] + grid.step(side);
                if (steps[beside] == FAR && isOpen(beside)) {
                    steps[beside] = Math.min(FAR - 1, steps[queue[i]] + 1);
                    queue[size++] = beside;
                }
            }
        }
    }
}
