package org.goreferee.life.fight;

/**
 * The two proof numbers of a position: about how much work it takes to show that the player to move wins, and how much to
 * show a loss. A position is solved when one of them is 0.
 *
 * @param zone for a solved position, the {@link RelevanceZone} of its verdict
 */
public record Effort(long toWin, long toLose, long zone) {
    static final long INFINITE = 1L << 60;

    /** For a position whose outcome is known, and may depend on any node. */
    public static Effort decided(FightState state, boolean attackerWins) {
        return decided(state, attackerWins, RelevanceZone.EVERYTHING);
    }

    /** For a position whose outcome rests on some nodes only. */
    public static Effort decided(FightState state, boolean attackerWins, long nodes) {
        boolean moverWins = state.attackerMoves() == attackerWins;
        long zone = nodes == RelevanceZone.EVERYTHING ? nodes : RelevanceZone.around(state, moverWins, nodes);
        return moverWins ? new Effort(0, INFINITE, zone) : new Effort(INFINITE, 0, zone);
    }

    /** For a position whose outcome is open. Both numbers are above 0. */
    public static Effort guessed(long toWin, long toLose) {
        return new Effort(toWin, toLose, RelevanceZone.EVERYTHING);
    }
}
