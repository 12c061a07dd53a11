package org.goreferee.life.teire;

import org.goreferee.board.ChainBoard;

/**
 * Contested points that belong together, and the best way found to fill them with each player starting.
 *
 * @param level the discrepancies of the deepest search that came to an end
 * @param wasDisputed whether any line or search along the way gave another count
 */
record SolvedCluster(int[] points, FillSequence blackFirst, FillSequence whiteFirst, int level, boolean wasDisputed) {
    FillSequence startedBy(int color) {
        return color == ChainBoard.BLACK ? blackFirst : whiteFirst;
    }

    /** How many points a player gains by being the one who starts in this cluster. */
    int swing() {
        return blackFirst.lead() - whiteFirst.lead();
    }
}
