package org.goreferee.board;

import org.goreferee.BoardSize;

/** The fixed keys whose exclusive or is the hash of a position. */
public final class Zobrist {
    private static final long[] KEYS = new long[4 * Grid.of(BoardSize.LARGEST).length()];

    static {
        for (int i = 0; i < KEYS.length; i++) {
            KEYS[i] = i % 4 == ChainBoard.EMPTY ? 0 : scramble(i);
        }
    }

    private Zobrist() {}

    public static long key(int index, int stone) {
        return KEYS[4 * index + stone];
    }

    /** Spreads a small number over 64 bits, by the SplitMix64 steps. */
    public static long scramble(long number) {
        long bits = (number + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
