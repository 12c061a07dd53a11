package org.goreferee.life;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** How often each chain keeps its place in playouts, which go on until every chain is clear or the work runs out. */
final class Survival {
    private static final int MIN_PLAYOUTS = 12;
    private static final int MAX_PLAYOUTS = 160;
    private static final int MAX_WORK = 500_000;
    // A chain is clear once its survival is outside the middle band by this much over the root of the playouts.
    private static final double CONFIDENCE = 0.9f;
    private static final double UNCLEAR_BAND = 0.18f;

    private final ChainBoard board;
    private final int[] stones;
    private final int[] kept;
    private int playouts;

    Survival(ChainBoard board, byte[] proved, Weights weights, Dice dice) {
        this.board = board;
        kept = new int[board.grid().length()];
        PointSet zone = openPoints(board, proved);
        stones = Arrays.stream(zone.toArray())
                .filter(index -> board.at(index) != ChainBoard.EMPTY)
                .toArray();
        Playout playout = new Playout(board, zone, weights, dice, null);
        do {
            play(playout, ChainBoard.BLACK);
            play(playout, ChainBoard.WHITE);
        } while (playouts < MAX_PLAYOUTS && playout.work() < MAX_WORK && (playouts < MIN_PLAYOUTS || !allClear()));
    }

    static PointSet openPoints(ChainBoard board, byte[] proved) {
        Grid grid = board.grid();
        PointSet zone = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) != ChainBoard.EDGE && proved[index] == ChainBoard.EMPTY) {
                zone.add(index);
            }
        }
        return zone;
    }

    /** From 0 to 1, for a stone whose fate is not proved. */
    float of(int stone) {
        return (float) kept[board.chain(stone)] / (playouts * board.chainSize(stone));
    }

    private void play(Playout playout, int first) {
        playout.restart(first);
        playout.finish();
        playouts++;
        for (int stone : stones) {
            kept[board.chain(stone)] += playout.keeps(stone) ? 1 : 0;
        }
    }

    private boolean allClear() {
        double needed = UNCLEAR_BAND + CONFIDENCE / Math.sqrt(playouts);
        for (int stone : stones) {
            if (Math.abs(of(stone) - 0.5) < needed) {
                return false;
            }
        }
        return true;
    }
}
