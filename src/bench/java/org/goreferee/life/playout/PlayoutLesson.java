package org.goreferee.life.playout;

import java.util.Arrays;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.Benson;
import org.goreferee.life.shape.PointSet;

/**
 * One position whose ending is known. It teaches by simulation balancing: draws become likelier if their playout
 * left the chains near them closer to the truth than the other playouts did.
 */
final class PlayoutLesson {
    private static final int PLAYOUTS = 12;
    private static final int REACH = 4;
    // A chain that is mostly right already still counts this much, so that it gets clear in fewer playouts.
    private static final float LEAST_WEIGHT = 0.1f;

    private final ChainBoard board;
    private final float weight;
    private final PointSet zone;
    private final int[] stones;
    private final boolean[] lives;
    private double error = 1;

    /** @param weight less than 1 where the game went on, so that some chains might have fared otherwise */
    PlayoutLesson(ChainBoard board, SekiAnalysis ending, float weight) {
        this.board = board;
        this.weight = weight;
        zone = unprovedPoints(board);
        stones = Arrays.stream(zone.toArray())
                .filter(index -> board.at(index) != ChainBoard.EMPTY)
                .toArray();
        lives = new boolean[board.grid().length()];
        for (int stone : stones) {
            int enemy = ChainBoard.other(board.at(stone));
            lives[board.chain(stone)] |= ending.living().at(stone) != enemy && ending.owner(stone) != enemy;
        }
    }

    static PointSet unprovedPoints(ChainBoard board) {
        byte[] proved = Benson.provedOwners(board);
        PointSet points = new PointSet(board.grid());
        for (int point = board.grid().first(); point < board.grid().end(); point++) {
            if (board.at(point) != ChainBoard.EDGE && proved[point] == ChainBoard.EMPTY) {
                points.add(point);
            }
        }
        return points;
    }

    /** The squared error of the chains' survival, when it was last taught. */
    double error() {
        return error;
    }

    void teach(Weights weights, SeededRandom random, Draws draws, float[] gradient) {
        draws.clear();
        Playout playout = new Playout(board, zone, weights, random, draws);
        float[][] right = new float[PLAYOUTS][lives.length];
        float[] mean = new float[lives.length];
        int[] starts = new int[PLAYOUTS + 1];
        for (int run = 0; run < PLAYOUTS; run++) {
            playout.restart(run % 2 == 0 ? ChainBoard.BLACK : ChainBoard.WHITE);
            playout.finish();
            starts[run + 1] = draws.size();
            for (int stone : stones) {
                int chain = board.chain(stone);
                float share = playout.keeps(stone) == lives[chain] ? 1f / board.chainSize(chain) : 0;
                right[run][chain] += share;
                mean[chain] += share / PLAYOUTS;
            }
        }
        for (int run = 0; run < PLAYOUTS; run++) {
            draws.credit(starts[run], starts[run + 1], merit(right[run], mean), gradient);
        }
        error = Arrays.stream(stones)
                .filter(stone -> board.chain(stone) == stone)
                .mapToDouble(chain -> (1 - mean[chain]) * (1 - mean[chain]))
                .sum();
    }

    private float[] merit(float[] right, float[] mean) {
        float[] merit = new float[lives.length];
        for (int stone : stones) {
            int chain = board.chain(stone);
            float gain = right[chain] - mean[chain];
            if (Math.abs(gain) > 1e-3) {
                float share = weight / (float) Math.sqrt(board.chainSize(chain));
                spread(stone, gain * share * (LEAST_WEIGHT + 1 - mean[chain]), merit);
            }
        }
        return merit;
    }

    private void spread(int stone, float gain, float[] merit) {
        Grid grid = board.grid();
        Point centre = grid.point(stone);
        for (int row = Math.max(0, centre.row() - REACH);
                row <= Math.min(grid.height() - 1, centre.row() + REACH);
                row++) {
            int across = REACH - Math.abs(row - centre.row());
            int last = Math.min(grid.width() - 1, centre.column() + across);
            for (int column = Math.max(0, centre.column() - across); column <= last; column++) {
                merit[grid.index(column, row)] += gain * (1 + across - Math.abs(column - centre.column()));
            }
        }
    }
}
