package org.goreferee.sgf;

/**
 * How much of a file is read before it is refused.
 *
 * @param nodes in the whole file, at any depth
 * @param lineMoves in a line that is replayed or scored; validation counts from the line's first fork
 */
public record SgfLimits(int nodes, int lineMoves) {

    public static final SgfLimits DEFAULT = new SgfLimits(1_000_000, 100_000);

    /** As many as 16 MiB can name one by one. Only rectangles, which name thousands in a few bytes, get further. */
    public static final int SETUP_POINTS = 4 << 20;
}
