package org.goreferee.life.fight;

/** What one player has to bring about. A seki or a repetition counts for the other player. */
public enum Aim {
    /** The attacker captures the target. */
    CAPTURE,
    /** The defender gives the target two eyes, or connects it to safe stones. */
    TWO_EYES;

    /** Whether this is the aim of the player to move. */
    public boolean isOfMover(FightState state) {
        return state.attackerMoves() == (this == CAPTURE);
    }
}
