package org.goreferee.opponent;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.TreeSearch;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;

/**
 * The scorer's Monte Carlo tree search, on the whole board. It tries to do better than the position promises, not just
 * to win, since a player who is sure to win or to lose would teach a beginner strange moves.
 */
final class TerritorySearch {
    private static final int PLAYOUTS_FOR_EXPECTATION = 100;
    private static final int PLAYOUTS = 1400;

    /** Beating the expected lead by this many points earns half of the reward that can be gained. */
    private static final float HALF_REWARD_POINTS = 6;

    private final int color;
    private final PointSet wholeBoard;
    private final Playout playout;

    TerritorySearch(ChainBoard board, int color) {
        this.color = color;
        Grid grid = board.grid();
        wholeBoard = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) != ChainBoard.EDGE) {
                wholeBoard.add(point);
            }
        }
        playout = new Playout(board, wholeBoard, Weights.SHIPPED, new SeededRandom(board.hash()), null);
    }

    int bestMove(int[] moves) {
        float expected = expectedLead();
        TreeSearch search = new TreeSearch(playout, color, () -> reward(lead() - expected));
        search.limitFirstMoveTo(moves);
        for (int i = 0; i < PLAYOUTS; i++) {
            search.simulate();
        }
        return search.bestMove();
    }

    private float expectedLead() {
        int sum = 0;
        for (int i = 0; i < PLAYOUTS_FOR_EXPECTATION; i++) {
            playout.restart(color);
            playout.finish();
            sum += lead();
        }
        return (float) sum / PLAYOUTS_FOR_EXPECTATION;
    }

    /** By area, at the end of a playout, when only eyes and the liberties of a seki are empty. */
    private int lead() {
        ChainBoard end = playout.board();
        int lead = 0;
        for (int i = 0; i < wholeBoard.size(); i++) {
            int point = wholeBoard.get(i);
            int colors = end.at(point) == ChainBoard.EMPTY ? ColorBits.beside(end, point) : end.at(point);
            lead += ColorBits.sign(colors, color);
        }
        return lead;
    }

    private static float reward(float gain) {
        return 0.5f + 0.5f * gain / (Math.abs(gain) + HALF_REWARD_POINTS);
    }
}
