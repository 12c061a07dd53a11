package org.goreferee.life.reading;

import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Effort;
import org.goreferee.life.fight.EyeSpaces;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.Question;
import org.goreferee.life.fight.Race;
import org.jspecify.annotations.Nullable;

/**
 * A fight during the game. A ko may not be retaken on the next move, except by the one player who is given ko threats.
 * Reading a fight once with the threats on each side tells a clean result from a ko.
 */
final class InPlay implements Question {
    /** Enough for a ko that needs an approach move. They must run out, or a double ko would never end. */
    private static final int KO_THREATS = 2;

    private final Fight fight;
    private final Aim aim;
    private final boolean attackerHasThreats;

    InPlay(Fight fight, Aim aim, boolean attackerHasThreats) {
        this.fight = fight;
        this.aim = aim;
        this.attackerHasThreats = attackerHasThreats;
    }

    FightState start(boolean attackerFirst) {
        return FightState.start(fight, attackerFirst).withKos(0, KO_THREATS);
    }

    @Override
    public Aim aim() {
        return aim;
    }

    @Override
    public Effort estimate(FightState state) {
        if (state.isLost() || state.isWon()) {
            return Effort.decided(state, state.isLost() != state.attackerMoves());
        }
        EyeRoom room = EyeRoom.of(state);
        if (room.isHopeless()) {
            return Effort.decided(state, true);
        }
        if (room.hasWayOut()) {
            Race race = Race.of(state);
            if (race.isExact() && (race.margin() >= 0 || aim == Aim.CAPTURE)) {
                return Effort.decided(state, race.margin() >= 0);
            }
        }
        int points = Long.bitCount(room.eyePoints());
        int inner = Long.bitCount(room.eyePoints() & ~fight.around(room.border() & state.empty()));
        return Effort.guessed(state, points + inner, Math.max(0, 12 - inner));
    }

    @Override
    public boolean isSafe(FightState state) {
        return EyeSpaces.isTargetAlive(state);
    }

    @Override
    public long moves(FightState state) {
        return state.moves() & EyeRoom.of(state).reach() & ~Race.of(state).premature();
    }

    @Override
    public @Nullable FightState play(FightState state, long move) {
        boolean usesThreat =
                (state.kos() & move) != 0 && state.attackerMoves() == attackerHasThreats && state.threats() > 0;
        FightState next = (usesThreat ? state.withKos(0, state.threats() - 1) : state).play(move);
        return next == null || state.kos() == 0 ? next : next.withKos(next.kos() & ~state.kos(), next.threats());
    }

    /**
     * A defender who can only wait gives the attacker time to remove every ko threat before starting a ko. That is why the
     * bent four in the corner is dead.
     */
    @Override
    public FightState pass(FightState state) {
        boolean losesThreats = !attackerHasThreats && !state.attackerMoves() && state.kos() == 0;
        return state.pass().withKos(0, losesThreats ? 0 : state.threats());
    }
}
