package org.goreferee.life.fight;

import org.jspecify.annotations.Nullable;

/** What a {@link ProofSearch} is to find out about a fight, with the rule of ko and the knowledge that go with it. */
public interface Question {
    Aim aim();

    /** Judges a position without a search. It is asked once about every position that the search meets. */
    Effort estimate(FightState state);

    /** Whether the target is safe for good. It may cost more than {@link #estimate}, since it is asked far less often. */
    boolean isSafe(FightState state);

    /** Whether the search may leave out the attacker's moves that lie outside a {@link RelevanceZone}. */
    boolean usesRelevanceZones();

    /** The points worth trying. */
    long moves(FightState state);

    /** Null if the move is not allowed. */
    @Nullable
    FightState play(FightState state, long move);

    FightState pass(FightState state);
}
