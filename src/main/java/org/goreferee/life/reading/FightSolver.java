package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.Group;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.EyeSpaces;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.Proof;
import org.goreferee.life.fight.ProofSearch;
import org.jspecify.annotations.Nullable;

/**
 * Puts the questions about one fight to the proof search, within one allowance of work. A group is alive if the attacker
 * fails even with the first move and the ko threats. It is dead if the defender fails with both. Otherwise it is critical.
 */
final class FightSolver {
    /** The most work for checking one more key point, once the best is known. */
    private static final int WORK_PER_POINT = 1_500;

    /** The most work for telling two eyes from a seki. */
    private static final int WORK_FOR_EYES = 6_000;

    /** A question, and the search that remembers all that was found about it. */
    private record Inquiry(InPlay question, ProofSearch search) {}

    /**
     * @param isSeki whether it is a defence that cannot make two eyes
     * @param gain the room for eyes that it leaves, counted against an attack and for a defence
     */
    private record KeyMove(int point, boolean isSeki, int gain, int proofSize) {}

    /**
     * @param isKo whether the moves need ko threats
     * @param isSure false if it was not found out whether they do
     */
    private record KeyMoves(List<KeyMove> moves, boolean isKo, boolean isSure) {}

    private final Fight fight;
    private final boolean isSelective;
    private final int maxWork;
    private final Inquiry attackerHasThreats;
    private final Inquiry defenderHasThreats;
    private final Inquiry twoEyes;
    private int work;

    FightSolver(Fight fight, boolean isSelective, int maxWork) {
        this.fight = fight;
        this.isSelective = isSelective;
        this.maxWork = maxWork;
        attackerHasThreats = inquiry(Aim.CAPTURE, true);
        defenderHasThreats = inquiry(Aim.CAPTURE, false);
        twoEyes = inquiry(Aim.TWO_EYES, false);
    }

    int work() {
        return work;
    }

    /** Null if the work ran out. */
    @Nullable
    Fate solve() {
        if (EyeSpaces.isTargetAlive(FightState.start(fight, true))) {
            return Fate.twoEyes();
        }
        Answer attack = ask(attackerHasThreats, true, maxWork / 2);
        if (attack == Answer.FAILED) {
            boolean isSeki = fight.attackers() != 0 && ask(twoEyes, false, WORK_FOR_EYES) == Answer.FAILED;
            return Fate.of(isSeki ? Group.Status.SEKI : Group.Status.ALIVE, !isSelective);
        }
        if (attack == Answer.UNKNOWN) {
            return null;
        }
        return switch (ask(defenderHasThreats, false, maxWork * 3 / 4 - work)) {
            case REACHED -> Fate.of(Group.Status.DEAD, !isSelective);
            case FAILED -> critical();
            case UNKNOWN -> null;
        };
    }

    private @Nullable Fate critical() {
        KeyMoves attacks = keyMoves(true, attackerHasThreats, defenderHasThreats);
        KeyMoves defences = keyMoves(false, defenderHasThreats, attackerHasThreats);
        // If only the attacker can start the ko, every threat can be removed first.
        // That is why the bent four in the corner is dead.
        if (attacks.isKo() && defences.isKo() && ask(twoEyes, false, WORK_FOR_EYES) == Answer.FAILED) {
            return Fate.of(Group.Status.DEAD, !isSelective);
        }
        if (attacks.moves().isEmpty() || defences.moves().isEmpty()) {
            return null;
        }
        return Fate.critical(
                bestFirst(attacks.moves(), defences.moves()),
                bestFirst(defences.moves(), attacks.moves()),
                attacks.isKo() || defences.isKo(),
                !isSelective && attacks.isSure() && defences.isSure());
    }

    /** The moves that work without a ko. If there are none, those that work with one. */
    private KeyMoves keyMoves(boolean ofAttacker, Inquiry withThreats, Inquiry withoutThreats) {
        Answer wanted = ofAttacker ? Answer.REACHED : Answer.FAILED;
        Answer clean = ask(withoutThreats, ofAttacker, (maxWork - work) / 2);
        Inquiry inquiry = clean == wanted ? withoutThreats : withThreats;
        FightState start = inquiry.question().start(ofAttacker);
        List<KeyMove> moves = new ArrayList<>();
        for (long left = inquiry.question().moves(start); left != 0; left &= left - 1) {
            FightState next = inquiry.question().play(start, Long.lowestOneBit(left));
            if (next != null) {
                Proof proof = search(inquiry, next, WORK_PER_POINT);
                if (proof.answer() == wanted) {
                    boolean isSeki =
                            !ofAttacker && search(twoEyes, next, WORK_PER_POINT).answer() == Answer.FAILED;
                    int room = EyeRoom.of(next).size();
                    int point = fight.points()[Long.numberOfTrailingZeros(left)];
                    moves.add(new KeyMove(point, isSeki, ofAttacker ? -room : room, proof.size()));
                }
            }
        }
        return new KeyMoves(moves, clean != wanted && clean != Answer.UNKNOWN, clean != Answer.UNKNOWN);
    }

    /**
     * Two eyes come before a seki. Then, as the proverb has it, widening or narrowing the eye space comes before the vital
     * point, which is one that both players want. The shorter proof decides the rest.
     */
    private static List<Integer> bestFirst(List<KeyMove> moves, List<KeyMove> others) {
        return moves.stream()
                .sorted(Comparator.comparing(KeyMove::isSeki)
                        .thenComparingInt(move -> -move.gain())
                        .thenComparing(move -> others.stream().noneMatch(other -> other.point() == move.point()))
                        .thenComparingInt(KeyMove::proofSize))
                .map(KeyMove::point)
                .toList();
    }

    private Answer ask(Inquiry inquiry, boolean attackerFirst, int allowance) {
        return search(inquiry, inquiry.question().start(attackerFirst), allowance)
                .answer();
    }

    private Proof search(Inquiry inquiry, FightState start, int allowance) {
        Proof proof = inquiry.search().solve(start, Math.min(allowance, maxWork - work));
        work += proof.work();
        return proof;
    }

    private Inquiry inquiry(Aim aim, boolean attackerHasThreats) {
        InPlay question = new InPlay(fight, aim, attackerHasThreats, EffortModel.Shipped.MODEL);
        return new Inquiry(question, new ProofSearch(question, isSelective));
    }
}
