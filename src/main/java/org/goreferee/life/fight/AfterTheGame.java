package org.goreferee.life.fight;

import org.jspecify.annotations.Nullable;

/**
 * A fight as the Japanese rules imagine it once the game has ended: there are no ko threats, and a ko may be retaken only
 * after a pass.
 */
public final class AfterTheGame implements Question {
    private final Fight fight;
    private final Aim aim;

    /** Two eyes count only if these stones stay, since players leave a seki that costs as much to break as it gains. */
    private final long mustKeep;

    private AfterTheGame(Fight fight, Aim aim) {
        this.fight = fight;
        this.aim = aim;
        mustKeep = aim == Aim.TWO_EYES ? fight.companions() : 0;
    }

    /** Searches one start of a fight, looking at no more than about {@code maxWork} positions. */
    public static Proof solve(Fight fight, Aim aim, boolean attackerFirst, int maxWork) {
        return new ProofSearch(new AfterTheGame(fight, aim), false)
                .solve(FightState.start(fight, attackerFirst), maxWork);
    }

    @Override
    public Aim aim() {
        return aim;
    }

    /** The work of a proof doubles with each liberty to fill and every other point to try, and is least for the race's leader. */
    @Override
    public Effort estimate(FightState state) {
        if ((mustKeep & ~state.defenders()) != 0) {
            return Effort.decided(state, true);
        }
        if (state.isLost() || state.isWon()) {
            return Effort.decided(state, state.isLost() != state.attackerMoves());
        }
        Race race = Race.of(state);
        if (race.isExact() && (race.margin() >= 0 || aim == Aim.CAPTURE)) {
            return Effort.decided(state, race.margin() >= 0);
        }
        int points = Long.bitCount(state.empty() & ~fight.outside());
        int behind = race.margin() < 0 ? 2 - race.margin() : 0;
        int ahead = race.margin() >= 0 && race.margin() != Race.NO_RIVAL ? 2 + Math.min(race.margin(), 3) : 0;
        long toCapture = powerOfRootTwo(2 * race.defence() + points + behind);
        long toSave = powerOfRootTwo(4 + 3 * points / 2 + ahead);
        return state.attackerMoves() ? Effort.guessed(toCapture, toSave) : Effort.guessed(toSave, toCapture);
    }

    @Override
    public boolean isSafe(FightState state) {
        return EyeSpaces.isTargetAlive(state) && !state.isInAtari(mustKeep);
    }

    @Override
    public long moves(FightState state) {
        return state.moves() & ~Race.of(state).premature();
    }

    /**
     * Taking one ko frees the taker to retake the others, as it does in play. If each ban lasted until a pass, the loser of
     * a double ko would gain a move in every round, and could live by it.
     */
    @Override
    public @Nullable FightState play(FightState state, long move) {
        FightState next = state.play(move);
        if (next == null || (next.kos() & ~state.kos()) == 0) {
            return next;
        }
        return next.withKos(next.kos() & ~(state.kos() & fight.around(state.waiters())), next.threats());
    }

    @Override
    public FightState pass(FightState state) {
        return state.pass();
    }

    /** Zones know nothing of the stones that must be kept, nor of a ko that stays banned. */
    @Override
    public boolean usesRelevanceZones() {
        return false;
    }

    /** Roughly, and never near {@link Effort#INFINITE}. */
    private static long powerOfRootTwo(int exponent) {
        return (2L + exponent % 2) << Math.min(exponent / 2, 48);
    }
}
