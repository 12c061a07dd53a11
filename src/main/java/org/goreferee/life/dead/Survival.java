package org.goreferee.life.dead;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;

/** How often each chain keeps its place in playouts, which go on until every chain is clear or the work runs out. */
public final class Survival {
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

    public Survival(ChainBoard board, byte[] proved, Weights weights, SeededRandom random) {
        this.board = board;
        kept = new int[board.grid().length()];
        PointSet zone = openPoints(board, proved);
        stones = Arrays.stream(zone.toArray())
                .filter(point -> board.at(point) != ChainBoard.EMPTY)
                .toArray();
        Playout playout = new Playout(board, zone, weights, random, null);
        do {
            play(playout, ChainBoard.BLACK);
            play(playout, ChainBoard.WHITE);
        } while (playouts < MAX_PLAYOUTS && playout.work() < MAX_WORK && (playouts < MIN_PLAYOUTS || !allClear()));
    }

    public static PointSet openPoints(ChainBoard board, byte[] proved) {
        Grid grid = board.grid();
        PointSet zone = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) != ChainBoard.EDGE && proved[point] == ChainBoard.EMPTY) {
                zone.add(point);
            }
        }
        return zone;
    }

    /** From 0 to 1, for a stone whose fate is not proved. */
    public float of(int stone) {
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
