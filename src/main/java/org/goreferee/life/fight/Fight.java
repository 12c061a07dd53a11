package org.goreferee.life.fight;

/**
 * A fight for a chain or a group, cut out of its board as a graph of at most 64 nodes, so that a set of nodes is one long. A node
 * is a point, or a lump: a whole chain, too large for a nakade, whose captors are safe. All that lies beyond the graph is safe stones.
 *
 * @param points for each node, its point on the board, or one stone of its lump
 * @param neighbours for each node, the nodes beside it
 * @param corners for each point, the nodes diagonally beside it
 * @param lostCorners for each point, how many of its corners the safe attackers hold; the edge of the board counts as one
 * @param besideSafeAttackers the nodes on which the attacker's stones cannot be captured
 * @param besideSafeDefenders the same for the defender
 * @param outside the liberties that are good for nothing but to be filled by the safe side beside them
 * @param lumps when captured they turn into safe stones of the captor
 * @param target the stones under attack. The defender wins by saving any of them. A single chain is a lump whatever its size
 * @param openings how many empty points had to be cut off and taken for safe stones
 */
public record Fight(
        int[] points,
        long[] neighbours,
        long[] corners,
        int[] lostCorners,
        long attackers,
        long defenders,
        long besideSafeAttackers,
        long besideSafeDefenders,
        long outside,
        long lumps,
        long target,
        int openings) {
    public static final int MAX_NODES = Long.SIZE;

    public long nodes() {
        return -1L >>> (MAX_NODES - neighbours.length);
    }

    /** How many empty points there are, beside the outside liberties. */
    public int innerPoints() {
        return Long.bitCount(nodes() & ~attackers & ~defenders & ~outside);
    }

    /** The defender's chains of two stones or more that share a liberty with the target. */
    long companions() {
        long chains = connected(around(around(target) & ~attackers & ~defenders) & defenders, defenders) & ~target;
        return chains & around(chains);
    }

    /** The nodes beside any of these. */
    public long around(long nodes) {
        long around = 0;
        for (long left = nodes; left != 0; left &= left - 1) {
            around |= neighbours[Long.numberOfTrailingZeros(left)];
        }
        return around;
    }

    /** The nodes that {@code start} reaches within a set, such as its chain within the stones of its colour. */
    public long connected(long start, long within) {
        long reached = start;
        for (long fresh = start; fresh != 0; reached |= fresh) {
            fresh = around(fresh) & within & ~reached;
        }
        return reached;
    }
}
