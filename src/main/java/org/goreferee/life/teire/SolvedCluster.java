package org.goreferee.life.teire;

/** Contested points that belong together, and the best way to fill them with each player starting. */
record SolvedCluster(int[] points, FillSequence blackFirst, FillSequence whiteFirst) {
    /** What it is worth to start. */
    int swing() {
        return blackFirst.lead() - whiteFirst.lead();
    }
}
