package org.goreferee.life.fight;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Answers a {@link Question} by depth-first proof-number search. Each position has two numbers, its {@link Effort}, and the
 * search always goes on where a proof seems cheapest. What one call has learned serves the later ones.
 */
public final class ProofSearch {
    private static final long INFINITE = Effort.INFINITE;
    private static final int MAX_PLIES = 120;
    private static final int MAX_PROOF_SIZE = 1 << 24;

    /** A position with its numbers, shared by all the lines that lead to it. */
    private static final class ProofNode {
        final FightState state;
        final long key;
        ProofNode @Nullable [] children;
        long toWin;
        long toLose;
        int proofSize = 1;
        boolean isOnPath;

        ProofNode(FightState state, long key, Effort effort) {
            this.state = state;
            this.key = key;
            toWin = effort.toWin();
            toLose = effort.toLose();
        }

        boolean isSolved() {
            return toWin == 0 || toLose == 0;
        }

        void solve(boolean wins) {
            toWin = wins ? 0 : INFINITE;
            toLose = wins ? INFINITE : 0;
            children = null;
        }
    }

    private final Question question;
    private final Aim aim;
    private final ProofNode[] found = new ProofNode[Fight.MAX_NODES + 1];
    private @Nullable ProofNode[] table = new ProofNode[256];
    private int size;
    private int work;
    private int maxWork;

    public ProofSearch(Question question) {
        this.question = question;
        aim = question.aim();
    }

    /** Looks at no more than about {@code maxWork} positions. */
    public Proof solve(FightState start, int maxWork) {
        this.maxWork = maxWork;
        work = 0;
        ProofNode root = nodeOf(start);
        if (!root.isSolved()) {
            search(root, INFINITE, INFINITE, 0);
        }
        if (!root.isSolved()) {
            return new Proof(Answer.UNKNOWN, work, 0);
        }
        boolean isReached = (root.toWin == 0) == aim.isOfMover(start);
        return new Proof(isReached ? Answer.REACHED : Answer.FAILED, work, root.proofSize);
    }

    /** Works below a node until it is solved, or one of its numbers reaches the limit at which a sibling is better. */
    private void search(ProofNode node, long winLimit, long lossLimit, int ply) {
        FightState state = node.state;
        if (node.children == null) {
            if (question.isSafe(state)) {
                node.solve(!state.attackerMoves());
                return;
            }
            node.children = expand(state);
        }
        node.isOnPath = true;
        while (true) {
            work++;
            ProofNode best = null;
            long least = INFINITE;
            long second = INFINITE;
            long sum = 0;
            for (ProofNode child : node.children) {
                boolean repeats = child.isOnPath || ply == MAX_PLIES;
                long toLose = repeats ? (aim.isOfMover(state) ? INFINITE : 0) : child.toLose;
                second = Math.min(second, Math.max(least, toLose));
                if (toLose < least) {
                    least = toLose;
                    best = child;
                }
                sum = Math.min(INFINITE - 1, sum + (repeats ? 0 : child.toWin));
            }
            if (least == 0 || best == null) {
                node.proofSize = best == null ? sizeOfAll(node.children) : best.proofSize + 1;
                node.solve(least == 0);
                break;
            }
            node.toWin = least;
            node.toLose = sum;
            if (least >= winLimit || sum >= lossLimit || work >= maxWork) {
                break;
            }
            // The best child may get a quarter worse than the second, which saves much switching between them.
            search(best, lossLimit - sum + best.toWin, Math.min(winLimit, second + second / 4 + 1), ply + 1);
        }
        node.isOnPath = false;
    }

    private static int sizeOfAll(ProofNode[] children) {
        int size = 1;
        for (ProofNode child : children) {
            size = Math.min(MAX_PROOF_SIZE, size + child.proofSize);
        }
        return size;
    }

    /** The player with the aim gains nothing by a pass, except the right to retake a ko. */
    private ProofNode[] expand(FightState state) {
        int count = 0;
        if (!aim.isOfMover(state) || state.waitsForKo()) {
            found[count++] = nodeOf(question.pass(state));
        }
        for (long left = question.moves(state); left != 0; left &= left - 1) {
            FightState next = question.play(state, Long.lowestOneBit(left));
            if (next != null) {
                ProofNode child = nodeOf(next);
                if (child.toLose == 0) {
                    return new ProofNode[] {child};
                }
                if (child.toWin != 0) {
                    found[count++] = child;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    private ProofNode nodeOf(FightState state) {
        work++;
        long key = state.key();
        int slot = slotOf(key);
        ProofNode node = table[slot];
        if (node == null) {
            node = new ProofNode(state, key, question.estimate(state));
            table[slot] = node;
            if (2 * ++size > table.length) {
                grow();
            }
        }
        return node;
    }

    private int slotOf(long key) {
        int slot = (int) key & (table.length - 1);
        for (ProofNode node = table[slot]; node != null && node.key != key; node = table[slot]) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void grow() {
        @Nullable ProofNode[] old = table;
        table = new ProofNode[4 * old.length];
        for (ProofNode node : old) {
            if (node != null) {
                table[slotOf(node.key)] = node;
            }
        }
    }
}
