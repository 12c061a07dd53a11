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
    private static final float[] LEAST_SUCCESS = {0.1f, 0.1f, 0.12f, 0.25f, 0.35f, 0.45f, 0.6f};
    private static final float CERTAIN = 0.85f;
    private static final int CERTAIN_FROM_ROUND = 4;
    private static final int NEARLY_FROM_ROUND = 4;
    private static final int DEFENCE_PLAYOUTS = 1000;

    private final EndgameBoard endgame;
    private final ChainBoard board;
    private final PointSet defended;
    private final Risks risks;
    private long work;

    /** @param defended takes the defences */
    Invasions(EndgameBoard endgame, PointSet defended, Risks risks) {
        this.endgame = endgame;
        this.defended = defended;
        this.risks = risks;
        board = endgame.board();
    }

    void forestall() {
        for (int owner = ChainBoard.BLACK; owner <= ChainBoard.WHITE; owner++) {
            for (InvasionSite site : InvasionSite.of(endgame, owner)) {
                int rounds = roundsWonByInvader(site);
                if (rounds == LEAST_SUCCESS.length) {
                    defend(site);
                } else if (rounds >= NEARLY_FROM_ROUND) {
                    risks.add(RiskFactor.NEARLY_INVADED, site.territory());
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
            if (roundsWonByInvader(site) < LEAST_SUCCESS.length) {
                for (int number = start; number < endgame.moveCount(); number++) {
                    defended.add(endgame.move(number));
                    risks.add(RiskFactor.DEFENCE_AGAINST_INVASION, endgame.move(number));
                }
                return;
            }
        }
        endgame.takeBackTo(start);
        risks.add(RiskFactor.NO_DEFENCE, site.territory());
    }

    /** Counts the rounds of search in which enough invasions succeed. If that is all the rounds, the territory can be invaded. */
    private int roundsWonByInvader(InvasionSite site) {
        Playout playout = playoutIn(site);
        TreeSearch search =
                new TreeSearch(playout, ChainBoard.other(site.owner()), () -> site.hasFallen(playout) ? 1 : 0);
        int won = 0;
        for (int round = 0; round < LEAST_SUCCESS.length && won == round; round++) {
            int playouts = FIRST_ROUND << Math.max(0, round - 1);
            float successes = 0;
            float needed = LEAST_SUCCESS[round] * playouts;
            // A round ends early once it cannot be won any more.
            for (int left = playouts;
                    left > 0 && successes + left >= needed && work + playout.work() < MAX_WORK;
                    left--) {
                successes += search.simulate();
            }
            if (round >= CERTAIN_FROM_ROUND && successes >= CERTAIN * playouts) {
                won = LEAST_SUCCESS.length;
            } else if (successes >= needed) {
                won++;
            }
        }
        work += playout.work();
        return won;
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
