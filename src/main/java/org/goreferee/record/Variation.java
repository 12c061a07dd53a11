package org.goreferee.record;

import java.util.Arrays;
import java.util.List;

/** The nodes from a game's root to one leaf. */
public final class Variation {

    private int[] nodes;
    private int length;
    private boolean main = true;

    /**
     * Follows a path: the child to take at each fork, from 1, and the first child after its end.
     *
     * @throws NoSuchLineException if a fork has no such child, or the path leaves the main line after its last fork
     */
    public Variation(TreeShape tree, List<Integer> path) {
        nodes = new int[Math.min(tree.size(), 512)];
        int forks = 0;
        for (int node = 0; node != TreeShape.NONE; ) {
            if (length == nodes.length) {
                nodes = Arrays.copyOf(nodes, length * 2);
            }
            nodes[length++] = node;
            boolean chooses = forks < path.size() && tree.isFork(node);
            node = chooses ? child(tree, node, path.get(forks), ++forks) : tree.firstChild(node);
        }
        for (int rest = forks; rest < path.size(); rest++) {
            if (path.get(rest) != 1) {
                throw new NoSuchLineException(
                        "This line has " + forks + " forks, but the path chooses at fork " + (rest + 1) + ".");
            }
        }
    }

    private Variation(Variation whole, int length) {
        nodes = whole.nodes;
        main = whole.main;
        this.length = length;
    }

    /** The part of the line up to the node at an index, or all of it if it is shorter. */
    Variation until(int index) {
        return new Variation(this, Math.min(index, length - 1) + 1);
    }

    private int child(TreeShape tree, int fork, int wanted, int forkNumber) {
        int child = tree.firstChild(fork);
        int count = 1;
        while (count != wanted) {
            child = tree.nextSibling(child);
            if (child == TreeShape.NONE) {
                throw new NoSuchLineException(
                        "Fork " + forkNumber + " has the children 1 to " + count + ", not " + wanted + ".");
            }
            count++;
            main = false;
        }
        return child;
    }

    public int length() {
        return length;
    }

    public int node(int index) {
        return nodes[index];
    }

    /** The place of a node on the line; negative if it is not on it. */
    public int indexOf(int node) {
        return Arrays.binarySearch(nodes, 0, length, node);
    }

    public boolean isMain() {
        return main;
    }
}
