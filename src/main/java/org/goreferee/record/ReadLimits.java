package org.goreferee.record;

/**
 * How much of a file is read before it is refused.
 *
 * @param nodes in the whole file, at any depth
 * @param lineMoves in a line that is replayed or scored; validation counts from the line's first fork
 */
public record ReadLimits(int nodes, int lineMoves) {

    public static final ReadLimits DEFAULT = new ReadLimits(1_000_000, 100_000);

    /** As many as 16 MiB can name one by one. Only rectangles, which name thousands in a few bytes, get further. */
    public static final int MAX_SETUP_POINTS = 4 << 20;

    /** All that follows a fork is held in memory, so that it can be taken back. */
    public static final int MAX_VARIATION_SETUP = 250_000;

    /** Points changed or searched while one file is judged: about a second of work. */
    public static final int MAX_BOARD_WORK = 1 << 25;

    /** A replay lists every one. */
    public static final int MAX_CAPTURED_STONES = 250_000;

    /** The nodes, branches, marks and labels of one line, where its annotations are asked for. */
    public static final int MAX_LINE_ANNOTATIONS = 125_000;

    /** The bytes of its comments, names and labels. */
    public static final int MAX_LINE_TEXT = 2 << 20;
}
