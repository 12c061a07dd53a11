package org.goreferee.life.dead;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Solves a {@link Fight} by depth-first proof-number search. Each position has two numbers: about how much work it takes to
 * show that the player to move wins, and how much to show a loss. The search always goes on where that is least.
 */
final class ProofSearch {
    /** What one player has to bring about. A seki or a repetition counts for the other. */
    enum Aim {
        CAPTURE,
        /** Without giving up stones for them, since players leave a seki that costs as much to break as it gains. */
        TWO_EYES
    }

    enum Answer {
        REACHED,
        FAILED,
        UNKNOWN
    }

    private static final long INFINITE = 1L << 60;
    private static final int MAX_PLIES = 120;

    /** A position with its numbers, shared by all the lines that lead to it. */
    private static final class ProofNode {
        final FightState state;
        final long key;
        ProofNode @Nullable [] children;
        long toWin;
        long toLose;
        boolean isOnPath;

        ProofNode(FightState state, long key) {
            this.state = state;
            this.key = key;
        }

        boolean isSolved() {
            return toWin == 0 || toLose == 0;
        }

        void solve(boolean wins) {
            toWin = wins ? 0 : INFINITE;
            toLose = wins ? INFINITE : 0;
        }
    }

    private final Fight fight;
    private final Aim aim;
    private final long mustKeep;
    private final int maxWork;
    private final ProofNode[] found = new ProofNode[Fight.MAX_NODES + 1];
    private @Nullable ProofNode[] table = new ProofNode[256];
    private int size;
    private int work;

    /** @param maxWork how many positions all questions together may look at */
    ProofSearch(Fight fight, Aim aim, int maxWork) {
        this.fight = fight;
        this.aim = aim;
        mustKeep = aim == Aim.TWO_EYES ? fight.companions() : 0;
        this.maxWork = maxWork;
    }

    Answer solve(boolean attackerFirst) {
        ProofNode root = nodeOf(FightState.start(fight, attackerFirst));
        if (!root.isSolved()) {
            search(root, INFINITE, INFINITE, 0);
        }
        if (!root.isSolved()) {
            return Answer.UNKNOWN;
        }
        return (root.toWin == 0) == mustProgress(root.state) ? Answer.REACHED : Answer.FAILED;
    }

    int work() {
        return work;
    }

    /** Whether the aim is that of the player to move. */
    private boolean mustProgress(FightState state) {
        return state.attackerMoves() == (aim == Aim.CAPTURE);
    }

    /** Works below a node until it is solved, or one of its numbers reaches the limit at which a sibling is better. */
    private void search(ProofNode node, long winLimit, long lossLimit, int ply) {
        FightState state = node.state;
        if (node.children == null) {
            if (EyeSpaces.isTargetAlive(state) && !state.isInAtari(mustKeep)) {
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
                long toLose = repeats ? (mustProgress(state) ? INFINITE : 0) : child.toLose;
                second = Math.min(second, Math.max(least, toLose));
                if (toLose < least) {
                    least = toLose;
                    best = child;
                }
                sum = Math.min(INFINITE - 1, sum + (repeats ? 0 : child.toWin));
            }
            if (least == 0 || best == null) {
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

    private ProofNode[] expand(FightState state) {
        int count = 0;
        if (!mustProgress(state) || state.waitsForKo()) {
            found[count++] = nodeOf(state.pass());
        }
        for (long left = state.moves() & ~Race.of(state).premature(); left != 0; left &= left - 1) {
            FightState next = state.play(Long.lowestOneBit(left));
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
            node = new ProofNode(state, key);
            estimate(node);
            table[slot] = node;
            if (2 * ++size > table.length) {
                grow();
            }
        }
        return node;
    }

    /** The work of a proof doubles with each liberty to fill and every other point to try, and is least for the race's leader. */
    private void estimate(ProofNode node) {
        FightState state = node.state;
        if ((mustKeep & ~state.defenders()) != 0) {
            node.solve(state.attackerMoves());
            return;
        }
        if (state.isLost() || state.isWon()) {
            node.solve(!state.isLost());
            return;
        }
        Race race = Race.of(state);
        if (race.isExact() && (race.margin() >= 0 || aim == Aim.CAPTURE)) {
            node.solve((race.margin() >= 0) == state.attackerMoves());
            return;
        }
        int points = Long.bitCount(state.empty() & ~fight.outside());
        int behind = race.margin() < 0 ? 2 - race.margin() : 0;
        int ahead = race.margin() >= 0 && race.margin() != Race.NO_RIVAL ? 2 + Math.min(race.margin(), 3) : 0;
        long toCapture = powerOfRootTwo(2 * race.defence() + points + behind);
        long toSave = powerOfRootTwo(4 + 3 * points / 2 + ahead);
        node.toWin = state.attackerMoves() ? toCapture : toSave;
        node.toLose = state.attackerMoves() ? toSave : toCapture;
    }

    /** Roughly, and never near {@link #INFINITE}. */
    private static long powerOfRootTwo(int exponent) {
        return (2L + exponent % 2) << Math.min(exponent / 2, 48);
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
