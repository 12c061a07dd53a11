package org.goreferee.life.teire;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.TreeSearch;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;

/**
 * Once the dame are filled, tries to invade each small territory by tree search, and makes its owner defend where that
 * works. This finds what counting liberties does not: throw-ins, kos, lost eyes, and dead stones that could make a seki.
 */
final class Invasions {
    private static final int MAX_DEFENCES = 3;
    private static final long MAX_WORK = 1_200_000;
    private static final int FIRST_ROUND = 16;
    // The search doubles from round to round, and stops as soon as too few invasions succeed in one.
    private static final float[] LEAST_SUCCESS = {0.01f, 0.01f, 0.1f, 0.13f, 0.2f, 0.35f, 0.5f, 0.7f};
    private static final float CERTAIN = 0.85f;
    private static final int CERTAIN_FROM_ROUND = 4;
    private static final int DEFENCE_PLAYOUTS = 1000;

    private final EndgameBoard endgame;
    private final ChainBoard board;
    private final PointSet defended;
    private final PointSet unsure;
    private long work;

    /**
     * @param defended takes the defences
     * @param unsure takes the territories for which none was found
     */
    Invasions(EndgameBoard endgame, PointSet defended, PointSet unsure) {
        this.endgame = endgame;
        this.defended = defended;
        this.unsure = unsure;
        board = endgame.board();
    }

    void forestall() {
        for (int owner = ChainBoard.BLACK; owner <= ChainBoard.WHITE; owner++) {
            for (InvasionSite site : InvasionSite.of(endgame, owner)) {
                if (canInvade(site)) {
                    defend(site);
                }
            }
        }
    }

    private void defend(InvasionSite site) {
        int start = endgame.moveCount();
        for (int stones = 0; stones < MAX_DEFENCES; stones++) {
            int move = bestDefence(site);
            if (move == Grid.NONE || !endgame.place(move, site.owner())) {
                break;
            }
            if (!canInvade(site)) {
                for (int number = start; number < endgame.moveCount(); number++) {
                    defended.add(endgame.move(number));
                }
                return;
            }
        }
        endgame.takeBackTo(start);
        for (int point : site.territory()) {
            unsure.add(point);
        }
    }

    private boolean canInvade(InvasionSite site) {
        Playout playout = playoutIn(site);
        TreeSearch search =
                new TreeSearch(playout, ChainBoard.other(site.owner()), () -> site.hasFallen(playout) ? 1 : 0);
        boolean succeeds = true;
        for (int round = 0; round < LEAST_SUCCESS.length && succeeds; round++) {
            int playouts = FIRST_ROUND << Math.max(0, round - 1);
            float successes = 0;
            for (int i = 0; i < playouts && work + playout.work() < MAX_WORK; i++) {
                successes += search.simulate();
            }
            succeeds = successes >= LEAST_SUCCESS[round] * playouts;
            if (round >= CERTAIN_FROM_ROUND && successes >= CERTAIN * playouts) {
                break;
            }
        }
        work += playout.work();
        return succeeds;
    }

    private int bestDefence(InvasionSite site) {
        Playout playout = playoutIn(site);
        TreeSearch search = new TreeSearch(playout, site.owner(), () -> site.hasFallen(playout) ? 0 : 1);
        for (int i = 0; i < DEFENCE_PLAYOUTS && work + playout.work() < MAX_WORK; i++) {
            search.simulate();
        }
        work += playout.work();
        return search.bestMove();
    }

    private Playout playoutIn(InvasionSite site) {
        return new Playout(board, site.zone(), Weights.SHIPPED, new SeededRandom(board.hash()), null);
    }
}
