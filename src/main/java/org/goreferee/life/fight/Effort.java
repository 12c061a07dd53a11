package org.goreferee.life.fight;

/**
 * The two proof numbers of a position: about how much work it takes to show that the player to move wins, and how much to
 * show a loss. A position is solved when one of them is 0.
 */
public record Effort(long toWin, long toLose) {
    static final long INFINITE = 1L << 60;

    private static final Effort WON = new Effort(0, INFINITE);
    private static final Effort LOST = new Effort(INFINITE, 0);

    /** For a position whose outcome is known. */
    public static Effort decided(FightState state, boolean attackerWins) {
        return state.attackerMoves() == attackerWins ? WON : LOST;
    }

    /** A guess. Each argument is an exponent: adding 2 to it doubles the work. */
    public static Effort guessed(FightState state, int toCapture, int toSave) {
        return state.attackerMoves()
                ? new Effort(powerOfRootTwo(toCapture), powerOfRootTwo(toSave))
                : new Effort(powerOfRootTwo(toSave), powerOfRootTwo(toCapture));
    }

    /** Roughly, and never near {@link #INFINITE}. */
    private static long powerOfRootTwo(int exponent) {
        return (2L + exponent % 2) << Math.min(exponent / 2, 48);
    }
}
