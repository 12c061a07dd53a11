package org.goreferee.sgf.syntax;

import java.util.Arrays;
import org.goreferee.encoding.SourceText;

/**
 * All games of a file, as numbers over its text. Nodes are numbered in file order, so a node's first child is the next
 * node, and its descendants follow it without a gap.
 *
 * <p>A node costs nine bytes. Properties cost one bit for each byte of text, which marks where each name starts and
 * where each value opens and closes; a {@link PropertyCursor} reads them from there.
 */
public final class SyntaxTree {

    /** The parent of a root, and the child of a leaf. */
    public static final int NONE = -1;

    /** The length of {@code ;B[pd]}. */
    static final int BARE_MOVE_LENGTH = 6;

    /** Its name and its two brackets, counted from the semicolon. */
    private static final long BARE_MOVE_MARKS = 1 << 1 | 1 << 2 | 1 << 5;

    private static final byte BARE_MOVE = 1;
    private static final byte FORK = 2;
    private static final byte DAMAGED = 4;

    private final SourceText text;
    private final Bits marks;
    private int[] offsets;
    private int[] parents;
    private byte[] flags;
    private int nodeCount;
    private int[] roots = new int[1];
    private int[] gameStarts = new int[1];
    private int[] gameEnds = new int[1];
    private int gameCount;

    SyntaxTree(SourceText text, int expectedNodes) {
        this.text = text;
        marks = new Bits(text.length());
        offsets = new int[expectedNodes];
        parents = new int[expectedNodes];
        flags = new byte[expectedNodes];
    }

    public SourceText text() {
        return text;
    }

    public int gameCount() {
        return gameCount;
    }

    public int nodeCount() {
        return nodeCount;
    }

    /** The first node of a game, counting games from 0. */
    public int root(int game) {
        return roots[game];
    }

    /** One past the last node of a game. */
    public int endNode(int game) {
        return game + 1 < gameCount ? roots[game + 1] : nodeCount;
    }

    /** The offset at which a game opens. */
    public int startOffset(int game) {
        return gameStarts[game];
    }

    /** The offset at which a game closes, or should have. */
    public int endOffset(int game) {
        return gameEnds[game];
    }

    public int offset(int node) {
        return offsets[node];
    }

    public int parent(int node) {
        return parents[node];
    }

    public int firstChild(int node) {
        return node + 1 < nodeCount && parents[node + 1] == node ? node + 1 : NONE;
    }

    /** Whether a node has more than one child. */
    public boolean isFork(int node) {
        return (flags[node] & FORK) != 0;
    }

    /** Whether the node is exactly like {@code ;B[pd]}, as nearly all are. Its parts then lie at fixed offsets. */
    public boolean isBareMove(int node) {
        return (flags[node] & BARE_MOVE) != 0;
    }

    /** Whether a move or a stone may have been lost in the node, or right after it. */
    public boolean isDamaged(int node) {
        return (flags[node] & DAMAGED) != 0;
    }

    /** The last node that starts at or before an offset, or {@link #NONE}. */
    public int nodeAt(int offset) {
        int found = Arrays.binarySearch(offsets, 0, nodeCount, offset);
        return found >= 0 ? found : -found - 2;
    }

    public int gameOf(int node) {
        int found = Arrays.binarySearch(roots, 0, gameCount, node);
        return found >= 0 ? found : -found - 2;
    }

    int limit(int node) {
        return node + 1 < nodeCount ? offsets[node + 1] : text.length();
    }

    Bits marks() {
        return marks;
    }

    int addNode(int offset, int parent) {
        makeRoom(1);
        if (parent != NONE && parent != nodeCount - 1) {
            flags[parent] |= FORK;
        }
        offsets[nodeCount] = offset;
        parents[nodeCount] = parent;
        return nodeCount++;
    }

    /** Adds a run of nodes, each the child of a bare move just before it, and returns the last node of the tree. */
    int addAfterBareMoves(int count) {
        makeRoom(count);
        int last = nodeCount - 1 + count;
        for (int node = nodeCount - 1; node < last; node++) {
            markBareMove(node);
            offsets[node + 1] = offsets[node] + BARE_MOVE_LENGTH;
            parents[node + 1] = node;
        }
        nodeCount += count;
        return last;
    }

    void markBareMove(int node) {
        flags[node] |= BARE_MOVE;
        marks.set(offsets[node], BARE_MOVE_MARKS);
    }

    void markDamaged(int node) {
        flags[node] |= DAMAGED;
    }

    void endGame(int offset) {
        gameEnds[gameCount - 1] = offset;
    }

    /** The next node to be added is its root. */
    void startGame(int offset) {
        if (gameCount == roots.length) {
            roots = Arrays.copyOf(roots, gameCount * 2);
            gameStarts = Arrays.copyOf(gameStarts, gameCount * 2);
            gameEnds = Arrays.copyOf(gameEnds, gameCount * 2);
        }
        gameStarts[gameCount] = offset;
        roots[gameCount++] = nodeCount;
    }

    private void makeRoom(int more) {
        if (nodeCount + more > offsets.length) {
            int capacity = nodeCount + Math.max(more, nodeCount / 2 + 8);
            offsets = Arrays.copyOf(offsets, capacity);
            parents = Arrays.copyOf(parents, capacity);
            flags = Arrays.copyOf(flags, capacity);
        }
    }
}
