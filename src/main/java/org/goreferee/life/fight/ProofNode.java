package org.goreferee.life.fight;

import org.jspecify.annotations.Nullable;

/** A position of a {@link ProofSearch} with its numbers, shared by all the lines that lead to it. */
final class ProofNode {
    private static final int MAX_PROOF_SIZE = 1 << 24;

    final FightState state;
    final long key;

    /** Null until the node is opened, and again once it is solved. */
    ProofNode @Nullable [] children;

    long toWin;
    long toLose;
    int proofSize = 1;

    /** Once it is solved, the {@link RelevanceZone} of the proof. */
    long zone;

    boolean isOnPath;
    boolean hasTriedPass;

    ProofNode(FightState state, long key, Effort effort) {
        this.state = state;
        this.key = key;
        toWin = effort.toWin();
        toLose = effort.toLose();
        zone = effort.zone();
    }

    boolean isSolved() {
        return toWin == 0 || toLose == 0;
    }

    /** Whether a child comes from a pass, or from one of these moves. */
    boolean leadsTo(ProofNode child, long moves) {
        return (moveTo(child) & ~moves) == 0;
    }

    /** The moves that are not refuted along with another. */
    long relevantMoves(ProofNode[] children) {
        long relevant = RelevanceZone.EVERYTHING;
        for (ProofNode child : children) {
            relevant &= movesLeftBy(child);
        }
        return relevant;
    }

    void solveAsAlive(boolean withZone) {
        if (withZone) {
            zone = RelevanceZone.ofEyes(state);
        }
        solve(!state.attackerMoves());
    }

    void win(ProofNode winner, boolean withZone) {
        if (withZone) {
            zone = RelevanceZone.beforeWinner(state, winner.state, winner.zone);
        }
        proofSize = winner.proofSize + 1;
        solve(true);
    }

    /** The proof consists of the refutations that made other moves irrelevant, and those of the moves that were left. */
    void lose(ProofNode[] children, boolean withZone) {
        long relevant = relevantMoves(children);
        long left = RelevanceZone.EVERYTHING;
        long zones = 0;
        for (ProofNode child : children) {
            if ((left & ~movesLeftBy(child)) != 0 || leadsTo(child, relevant)) {
                left &= movesLeftBy(child);
                zones |= child.zone;
                proofSize = Math.min(MAX_PROOF_SIZE, proofSize + child.proofSize);
            }
        }
        if (withZone) {
            zone = RelevanceZone.beforeLoser(state, zones);
        }
        solve(false);
    }

    private long movesLeftBy(ProofNode child) {
        return child.toWin == 0 && (moveTo(child) & child.zone) == 0 ? child.zone : RelevanceZone.EVERYTHING;
    }

    private long moveTo(ProofNode child) {
        return child.state.waiters() & ~state.movers() & ~state.waiters();
    }

    private void solve(boolean wins) {
        toWin = wins ? 0 : Effort.INFINITE;
        toLose = wins ? Effort.INFINITE : 0;
        children = null;
    }
}
