package org.goreferee.sgf.syntax;

/** A fixed number of bits. Unlike BitSet's, its search can be bounded, which keeps a run of empty nodes linear. */
final class Bits {

    private final long[] words;

    Bits(int size) {
        words = new long[(size >> 6) + 2];
    }

    void set(int index) {
        words[index >> 6] |= 1L << index;
    }

    /** Sets the bits of a pattern, with its lowest at an index. */
    void set(int index, long pattern) {
        words[index >> 6] |= pattern << index;
        words[(index >> 6) + 1] |= pattern >>> 1 >>> ~index;
    }

    boolean get(int index) {
        return (words[index >> 6] & 1L << index) != 0;
    }

    /** The first set bit in a range, or the range's end. */
    int next(int from, int to) {
        if (from >= to) {
            return to;
        }
        int index = from >> 6;
        long word = words[index] & -1L << from;
        while (word == 0) {
            if (++index << 6 >= to) {
                return to;
            }
            word = words[index];
        }
        return Math.min(to, (index << 6) + Long.numberOfTrailingZeros(word));
    }
}
