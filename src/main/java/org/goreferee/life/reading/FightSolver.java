package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.Group;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.Proof;
import org.goreferee.life.fight.ProofSearch;
import org.jspecify.annotations.Nullable;

/** Puts the questions about one fight to the proof search, within one allowance of work. */
final class FightSolver {
    /** A question, and the search that remembers all that was found about it. */
    private record Inquiry(InPlay question, ProofSearch search) {
        Inquiry(InPlay question) {
            this(question, new ProofSearch(question));
        }
    }

    /** @param rank 0 for the best kind of result, and higher for a seki or a ko */
    private record KeyMove(int point, int rank, int proofSize) {}

    private final Fight fight;
    private final Inquiry attackerHasThreats;
    private final Inquiry defenderHasThreats;
    private final int maxWork;
    private int work;

    FightSolver(Fight fight, int maxWork) {
        this.fight = fight;
        this.maxWork = maxWork;
        attackerHasThreats = new Inquiry(new InPlay(fight, Aim.CAPTURE, true));
        defenderHasThreats = new Inquiry(new InPlay(fight, Aim.CAPTURE, false));
    }

    int work() {
        return work;
    }

    /** Null if the work ran out before anything was found. */
    @Nullable
    Verdict solve() {
        Answer attack = ask(attackerHasThreats, attackerHasThreats.question().start(true), maxWork / 2)
                .answer();
        if (attack == Answer.FAILED) {
            return Verdict.of(Group.Status.ALIVE, true);
        }
        Answer despiteDefence = ask(
                        defenderHasThreats, defenderHasThreats.question().start(false), maxWork / 2)
                .answer();
        if (despiteDefence == Answer.REACHED) {
            return Verdict.of(Group.Status.DEAD, true);
        }
        if (attack == Answer.UNKNOWN || despiteDefence == Answer.UNKNOWN) {
            return null;
        }
        List<KeyMove> attacks = keyMoves(true, attackerHasThreats, defenderHasThreats);
        List<KeyMove> defences = keyMoves(false, defenderHasThreats, attackerHasThreats);
        if (attacks.isEmpty() || defences.isEmpty()) {
            return null;
        }
        boolean ko = attacks.get(0).rank() > 0 || defences.get(0).rank() > 0;
        return new Verdict(Group.Status.CRITICAL, points(attacks), points(defences), ko, true);
    }

    private List<KeyMove> keyMoves(boolean ofAttacker, Inquiry withThreats, Inquiry withoutThreats) {
        Answer wanted = ofAttacker ? Answer.REACHED : Answer.FAILED;
        Answer clean = ask(withoutThreats, withoutThreats.question().start(ofAttacker), maxWork / 4)
                .answer();
        Inquiry inquiry = clean == wanted ? withoutThreats : withThreats;
        FightState start = inquiry.question().start(ofAttacker);
        List<KeyMove> moves = new ArrayList<>();
        for (long left = inquiry.question().moves(start); left != 0; left &= left - 1) {
            FightState next = inquiry.question().play(start, Long.lowestOneBit(left));
            if (next != null) {
                Proof proof = ask(inquiry, next, 1000);
                if (proof.answer() == wanted) {
                    moves.add(new KeyMove(
                            fight.points()[Long.numberOfTrailingZeros(left)],
                            clean == wanted || clean == Answer.UNKNOWN ? 0 : 1,
                            proof.size()));
                }
            }
        }
        moves.sort(Comparator.comparingInt(KeyMove::proofSize));
        return moves;
    }

    private Proof ask(Inquiry inquiry, FightState start, int allowance) {
        Proof proof = inquiry.search().solve(start, Math.min(allowance, maxWork - work));
        work += proof.work();
        return proof;
    }

    private static List<Integer> points(List<KeyMove> moves) {
        return moves.stream().map(KeyMove::point).toList();
    }
}
