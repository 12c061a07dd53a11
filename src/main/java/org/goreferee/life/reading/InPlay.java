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
class InPlay implements Question {
    /** Enough for a ko that needs an approach move. They must run out, or a double ko would never end. */
    private static final int KO_THREATS = 2;

    private final Fight fight;
    private final Aim aim;
    private final boolean attackerHasThreats;
    private final EffortModel model;
    private final FightFeatures features = new FightFeatures();

    /** The liberties of a {@link Race} can be counted only for one chain. */
    private final boolean isForOneChain;

    InPlay(Fight fight, Aim aim, boolean attackerHasThreats, EffortModel model) {
        this.fight = fight;
        this.aim = aim;
        this.attackerHasThreats = attackerHasThreats;
        this.model = model;
        isForOneChain = Long.bitCount(fight.target()) == 1;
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
        if (state.isLost()) {
            return Effort.decided(state, !state.attackerMoves(), fight.target() | state.targetChains());
        }
        if (state.isWon()) {
            long chains = state.targetChains();
            return Effort.decided(state, true, fight.target() | chains | fight.around(chains));
        }
        EyeRoom room = EyeRoom.of(state);
        if (room.isHopeless()) {
            return Effort.decided(state, true, room.groundsOfDeath());
        }
        if (isForOneChain && room.hasWayOut()) {
            Race race = Race.of(state);
            if (race.isExact() && (race.margin() >= 0 || aim == Aim.CAPTURE)) {
                return Effort.decided(state, race.margin() >= 0);
            }
        }
        features.describe(room, attackerHasThreats);
        return model.guess(state, features);
    }

    @Override
    public boolean isSafe(FightState state) {
        return EyeSpaces.isTargetAlive(state);
    }

    @Override
    public boolean usesRelevanceZones() {
        return true;
    }

    @Override
    public long moves(FightState state) {
        EyeRoom room = EyeRoom.of(state);
        long idle = state.attackerMoves() ? 0 : room.idlePoints();
        long premature = isForOneChain ? Race.of(state).premature() : 0;
        return state.moves() & room.reach() & ~idle & ~premature;
    }

    @Override
    public @Nullable FightState play(FightState state, long move) {
        boolean usesThreat =
                (state.kos() & move) != 0 && state.attackerMoves() == attackerHasThreats && state.threats() > 0;
        FightState next = (usesThreat ? state.withKos(0, state.threats() - 1) : state).play(move);
        return next == null || state.kos() == 0 ? next : next.withKos(next.kos() & ~state.kos(), next.threats());
    }

    @Override
    public FightState pass(FightState state) {
        return state.pass().withKos(0, state.threats());
    }
}
