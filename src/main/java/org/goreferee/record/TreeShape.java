package org.goreferee.record;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** How a game branches. Its nodes are numbered from 0 in file order, so a node's descendants follow it without a gap. */
public final class TreeShape {
    /** The parent of the root, and the child of a leaf. */
    public static final int NONE = -1;

    private final int[] parents;
    private final BitSet forks = new BitSet();

    public TreeShape(int size, IntUnaryOperator parentOf) {
        parents = new int[size];
        parents[0] = NONE;
        for (int node = 1; node < size; node++) {
            parents[node] = parentOf.applyAsInt(node);
            if (parents[node] != node - 1) {
                forks.set(parents[node]);
            }
        }
    }

    /** A game without variations. */
    public static TreeShape straight(int size) {
        return new TreeShape(size, node -> node - 1);
    }

    public int size() {
        return parents.length;
    }

    public int parent(int node) {
        return parents[node];
    }

    /** Whether a node has more than one child. */
    public boolean isFork(int node) {
        return forks.get(node);
    }

    public int firstChild(int node) {
        return node + 1 < size() && parents[node + 1] == node ? node + 1 : NONE;
    }

    /** Takes time in proportion to the node's descendants. */
    public int nextSibling(int node) {
        int next = node + 1;
        while (next < size() && parents[next] >= node) {
            next++;
        }
        return next < size() && parents[next] == parents[node] ? next : NONE;
    }
}
