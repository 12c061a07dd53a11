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
                .filter(point -> board.at(point) != ChainBoard.EDGE)
                .toArray();
    }

    /** Must be called after the living stones change. */
    void measure() {
        area.clear();
        for (int point : watched) {
            if (isOpen(point)) {
                area.add(point);
            }
        }
        measure(ChainBoard.BLACK, distance[ChainBoard.BLACK]);
        measure(ChainBoard.WHITE, distance[ChainBoard.WHITE]);
    }

    long work() {
        return work;
    }

    boolean isContested(int point) {
        return isOpen(point) && distance[ChainBoard.BLACK][point] < FAR && distance[ChainBoard.WHITE][point] < FAR;
    }

    int distance(int point, int color) {
        return distance[color][point];
    }

    /** The one colour that reaches an open point, or {@link ChainBoard#EMPTY}. */
    int owner(int point) {
        if (!isOpen(point) || (distance[ChainBoard.BLACK][point] < FAR) == (distance[ChainBoard.WHITE][point] < FAR)) {
            return ChainBoard.EMPTY;
        }
        return distance[ChainBoard.BLACK][point] < FAR ? ChainBoard.BLACK : ChainBoard.WHITE;
    }

    /** Black's closed territory less White's. */
    int lead() {
        int lead = 0;
        for (int point : watched) {
            int owner = owner(point);
            lead += owner == ChainBoard.EMPTY ? 0 : owner == ChainBoard.BLACK ? 1 : -1;
        }
        return lead;
    }

    /** Whether a point beside this one is out of one player's touch, so that it might become territory. */
    boolean hasDepthBeside(int point) {
        for (int side = 0; side < 4; side++) {
            int beside = point + grid.step(side);
            if (isOpen(beside)
                    && Math.max(distance[ChainBoard.BLACK][beside], distance[ChainBoard.WHITE][beside]) > 1) {
                return true;
            }
        }
        return false;
    }

    /** The territory that a living stone here would gain or take from the enemy. */
    int gain(int point, int color) {
        if (!hasDepthBeside(point) && distance[ChainBoard.BLACK][point] == distance[ChainBoard.WHITE][point]) {
            return 0;
        }
        area.clear();
        area.add(point);
        area.flood(this::isOpen);
        int before = balance(distance);
        living[point] = (byte) color;
        measure(ChainBoard.BLACK, trial[ChainBoard.BLACK]);
        measure(ChainBoard.WHITE, trial[ChainBoard.WHITE]);
        int after = balance(trial);
        living[point] = ChainBoard.EMPTY;
        return color == ChainBoard.BLACK ? after - before : before - after;
    }

    /** As in a corridor, a point is half a player's if the enemy is two steps away, three quarters at three, and so on. */
    private int balance(int[][] steps) {
        int balance = 0;
        for (int i = 0; i < area.size(); i++) {
            int point = area.get(i);
            if (isOpen(point)) {
                balance += (POINT >> Math.min(steps[ChainBoard.BLACK][point] - 1, 8))
                        - (POINT >> Math.min(steps[ChainBoard.WHITE][point] - 1, 8));
            }
        }
        return balance;
    }

    boolean touchesLiving(int point, int color) {
        int stride = grid.stride();
        return living[point - stride] == color
                || living[point - 1] == color
                || living[point + 1] == color
                || living[point + stride] == color;
    }

    private boolean isOpen(int point) {
        return living[point] == ChainBoard.EMPTY && board.at(point) != ChainBoard.EDGE && !offLimits.contains(point);
    }

    /** Counts the steps from a colour's living stones to each open point of the current area. */
    private void measure(int color, int[] steps) {
        work += 1 + area.size() / 16;
        int size = 0;
        for (int i = 0; i < area.size(); i++) {
            int point = area.get(i);
            steps[point] = FAR;
            if (isOpen(point) && touchesLiving(point, color)) {
                steps[point] = 1;
                queue[size++] = point;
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
