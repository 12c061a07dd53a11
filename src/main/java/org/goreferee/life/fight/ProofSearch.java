package org.goreferee.life.fight;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Answers a {@link Question} by depth-first proof-number search. Each position has two numbers, its {@link Effort}, and the
 * search always goes on where a proof seems cheapest. What one call has learned serves the later ones.
 */
public final class ProofSearch {
    private static final long INFINITE = Effort.INFINITE;
    private static final int MAX_PLIES = 120;

    /** How many moves a selective search tries at each depth. The last entry holds from there on. */
    private static final int[] BREADTHS = {Fight.MAX_NODES, 8, 6, 5, 4, 3};

    private final Question question;
    private final boolean isSelective;
    private final Aim aim;
    private final boolean usesZones;
    private final ProofNode[] found = new ProofNode[Fight.MAX_NODES + 1];
    private @Nullable ProofNode[] table = new ProofNode[256];
    private int size;
    private int work;
    private int maxWork;

    /** @param isSelective whether to try only the most promising moves, so that an answer is likely but not proved */
    public ProofSearch(Question question, boolean isSelective) {
        this.question = question;
        this.isSelective = isSelective;
        aim = question.aim();
        usesZones = question.usesRelevanceZones();
    }

    /** Looks at no more than about {@code maxWork} positions. */
    public Proof solve(FightState start, int maxWork) {
        this.maxWork = maxWork;
        work = 0;
        ProofNode root = nodeOf(start);
        if (!root.isSolved()) {
            search(root, INFINITE, INFINITE, 0);
        }
        Answer answer = !root.isSolved()
                ? Answer.UNKNOWN
                : (root.toWin == 0) == aim.isOfMover(start) ? Answer.REACHED : Answer.FAILED;
        return new Proof(answer, work, root.proofSize, new Effort(root.toWin, root.toLose, root.zone));
    }

    /** Works below a node until it is solved, or one of its numbers reaches the limit at which a sibling is better. */
    private void search(ProofNode node, long winLimit, long lossLimit, int ply) {
        if (node.children == null) {
            open(node, ply);
        }
        ProofNode[] children = node.children;
        if (children == null) {
            return;
        }
        node.isOnPath = true;
        while (true) {
            work++;
            ProofNode best = null;
            long least = INFINITE;
            long second = INFINITE;
            long sum = 0;
            long relevant = usesZones ? node.relevantMoves(children) : RelevanceZone.EVERYTHING;
            for (ProofNode child : children) {
                if (node.leadsTo(child, relevant)) {
                    boolean repeats = child.isOnPath || ply == MAX_PLIES;
                    long toLose = repeats ? (aim.isOfMover(node.state) ? INFINITE : 0) : child.toLose;
                    second = Math.min(second, Math.max(least, toLose));
                    if (toLose < least) {
                        least = toLose;
                        best = child;
                    }
                    sum = Math.min(INFINITE - 1, sum + (repeats ? 0 : child.toWin));
                }
            }
            if (best == null) {
                node.lose(children, usesZones);
                break;
            }
            if (least == 0) {
                node.win(best, usesZones);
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

    /** Gives a node its children, unless it is solved without them. */
    private void open(ProofNode node, int ply) {
        if (question.isSafe(node.state)) {
            node.solveAsAlive(usesZones);
            return;
        }
        ProofNode refutedPass =
                usesZones && !node.hasTriedPass && node.toLose < node.toWin ? refutePass(node, ply) : null;
        if (!node.isSolved()) {
            ProofNode[] children = expand(node.state, refutedPass);
            node.children = isSelective ? mostPromising(node, children, ply) : children;
        }
    }

    /** In a position that looks lost, a quick refutation of a pass shows which few moves could still help. */
    private @Nullable ProofNode refutePass(ProofNode node, int ply) {
        node.hasTriedPass = true;
        ProofNode pass = nodeOf(question.pass(node.state));
        if (!pass.isSolved() && !pass.isOnPath && ply < MAX_PLIES) {
            search(pass, node.toLose / 2, INFINITE, ply + 1);
        }
        return pass.toWin == 0 ? pass : null;
    }

    /** The player with the aim gains nothing by a pass, except the right to retake a ko. */
    private ProofNode[] expand(FightState state, @Nullable ProofNode refutedPass) {
        int count = 0;
        long moves = question.moves(state);
        if (refutedPass != null) {
            found[count++] = refutedPass;
            moves &= refutedPass.zone;
        } else if (!aim.isOfMover(state) || state.waitsForKo()) {
            found[count++] = nodeOf(question.pass(state));
        }
        for (long left = moves; left != 0; left &= left - 1) {
            FightState next = question.play(state, Long.lowestOneBit(left));
            if (next != null) {
                ProofNode child = nodeOf(next);
                if (child.toLose == 0) {
                    return new ProofNode[] {child};
                }
                if (child.toWin != 0 || usesZones) {
                    found[count++] = child;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** A pass stays, since it may be the only way to keep a seki. So do refuted moves, whose zones are needed. */
    private static ProofNode[] mostPromising(ProofNode node, ProofNode[] children, int ply) {
        int breadth = BREADTHS[Math.min(ply, BREADTHS.length - 1)];
        Arrays.sort(children, Comparator.comparingLong(child -> child.toLose));
        int count = 0;
        for (ProofNode child : children) {
            if (count < breadth || child.isSolved() || node.leadsTo(child, 0)) {
                children[count++] = child;
            }
        }
        return Arrays.copyOf(children, count);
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
