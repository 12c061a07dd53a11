package org.goreferee.life;

import org.goreferee.board.Board;
import org.goreferee.board.Grid;

/** How often each chain keeps its place in playouts. They are played until every chain is clear, or work runs out. */
final class Survival {
    private static final int MIN_PLAYOUTS = 16;
    private static final int MAX_PLAYOUTS = 128;
    private static final int MAX_WORK = 800_000;

    private final Board board;
    private final int[] kept;
    private int playouts;

    Survival(Board board, byte[] proved, Weights weights, Dice dice) {
        this.board = board;
        kept = new int[board.grid().length()];
        PointSet zone = openPoints(board, proved);
        Playout playout = new Playout(board, zone, weights, dice, null);
        do {
            for (int first = Board.BLACK; first <= Board.WHITE; first++) {
                playout.restart(first);
                playout.finish();
                tally(playout, zone);
            }
        } while (playouts < MAX_PLAYOUTS && playout.work() < MAX_WORK && (playouts < MIN_PLAYOUTS || !allClear(zone)));
    }

    static PointSet openPoints(Board board, byte[] proved) {
        Grid grid = board.grid();
        PointSet zone = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) != Board.EDGE && proved[index] == Board.EMPTY) {
                zone.add(index);
            }
        }
        return zone;
    }

    /** From 0 to 1, for a stone whose fate is not proved. */
    float of(int stone) {
        return (float) kept[board.chain(stone)] / (playouts * board.chainSize(stone));
    }

    private void tally(Playout playout, PointSet zone) {
        playouts++;
        for (int i = 0; i < zone.size(); i++) {
            int index = zone.get(i);
            if (board.at(index) != Board.EMPTY && playout.keeps(index)) {
                kept[board.chain(index)]++;
            }
        }
    }

    /** The more playouts there have been, the less one-sided a chain needs to be. */
    private boolean allClear(PointSet zone) {
        double needed = Math.max(0.25, 1.5 / Math.sqrt(playouts));
        for (int i = 0; i < zone.size(); i++) {
            int index = zone.get(i);
            if (board.at(index) != Board.EMPTY && Math.abs(of(index) - 0.5) < needed) {
                return false;
            }
        }
        return true;
    }
}
