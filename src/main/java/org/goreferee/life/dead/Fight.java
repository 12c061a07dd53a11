package org.goreferee.life.dead;

import org.goreferee.board.ChainBoard;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.TreeSearch;

/** Reads a fight by tree search: each side tries to keep its own stones at stake and take the other's. */
record Fight(ChainBoard start, int[] stakes, Playout playout) {
    /** For each chain at stake, at its head, the share of it that survives once the search has found its line. */
    float[] read(int firstPlayer, long work) {
        TreeSearch search = new TreeSearch(playout, firstPlayer, () -> shareWonBy(firstPlayer));
        long end = playout.work() + work;
        float[] kept = new float[start.grid().length()];
        int counted = 0;
        while (playout.work() < end || counted == 0) {
            search.simulate();
            if (playout.work() > end - work / 3) {
                counted++;
                for (int stone : stakes) {
                    kept[start.chain(stone)] += playout.keeps(stone) ? 1f / start.chainSize(stone) : 0;
                }
            }
        }
        for (int point = 0; point < kept.length; point++) {
            kept[point] /= counted;
        }
        return kept;
    }

    private float shareWonBy(int player) {
        int won = 0;
        for (int stone : stakes) {
            won += playout.keeps(stone) == (start.at(stone) == player) ? 1 : 0;
        }
        return (float) won / stakes.length;
    }
}
