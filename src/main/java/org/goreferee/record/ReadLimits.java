package org.goreferee.record;

/**
 * How much of a file is read before it is refused.
 *
 * @param nodes the most nodes in the whole file, at any depth
 * @param lineMoves the most moves in a line that is replayed or scored. Validation counts only the moves after the line's first fork
 */
public record ReadLimits(int nodes, int lineMoves) {

    public static final ReadLimits DEFAULT = new ReadLimits(1_000_000, 100_000);

    /** The points that one game may set up. A file of 16 MiB cannot list more than this one by one, so only rectangles can pass the limit. */
    public static final int MAX_SETUP_POINTS = 4 << 20;

    /** The points that a line may set up after its first fork. They are held in memory, so that they can be taken back. */
    public static final int MAX_VARIATION_SETUP = 250_000;

    /** Points changed or searched while one file is judged: about a second of work. */
    public static final int MAX_BOARD_WORK = 1 << 25;

    /** The stones that may be captured in one line. A replay lists each of them, so this bounds its size. */
    public static final int MAX_CAPTURED_STONES = 250_000;

    /** The nodes, branches, marks and labels of one line, where its annotations are asked for. */
    public static final int MAX_LINE_ANNOTATIONS = 125_000;

    /** The bytes of its comments, names and labels. */
    public static final int MAX_LINE_TEXT = 2 << 20;
}
