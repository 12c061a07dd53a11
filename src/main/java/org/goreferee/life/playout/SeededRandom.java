package org.goreferee.life.playout;

import org.goreferee.board.Zobrist;

/** Seeded random numbers that are the same on every machine. */
public final class SeededRandom {
    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    int below(int bound) {
        return (int) (((Zobrist.scramble(state++) >>> 32) * bound) >>> 32);
    }

    /** From 0 up to, but not including, 1. */
    float fraction() {
        return (Zobrist.scramble(state++) >>> 40) * 0x1p-24f;
    }
}
