package org.goreferee.life.fight;

/**
 * The nodes on which a proof rests: its winner wins even if the loser gets all the others. So if one move is refuted with a
 * zone that does not hold it, every move outside that zone is refuted too. The idea is from Chung-Chin Shih and others, "A
 * Novel Approach to Solving Goal-Achieving Problems for Board Games" (2022).
 */
final class RelevanceZone {
    static final long EVERYTHING = -1L;

    private RelevanceZone() {}

    /** For a target that has two eyes or a living shape: its eye spaces and the stones around them. */
    static long ofEyes(FightState state) {
        long spaces = EyeSpaces.enclosed(state);
        return around(state, !state.attackerMoves(), spaces | state.fight().around(spaces));
    }

    /** Before the winner's move. If it captures, it needs all that surrounds the captured stones. */
    static long beforeWinner(FightState state, FightState next, long nextZone) {
        long captured = state.waiters() & ~next.movers();
        return around(state, true, nextZone | captured | state.fight().around(captured));
    }

    /** Before the loser's move. Where the loser may not play, the stones that forbid it must stay. */
    static long beforeLoser(FightState state, long nextZones) {
        Fight fight = state.fight();
        long zone = nextZones;
        for (long left = nextZones & state.empty() & ~fight.around(state.empty()); left != 0; left &= left - 1) {
            long point = Long.lowestOneBit(left);
            if (state.play(point) == null) {
                long chain = fight.connected(point, state.movers());
                zone |= chain | fight.around(chain);
            }
        }
        return around(state, false, zone);
    }

    /** Adds the whole of each of the winner's chains, and its liberties if it could be captured within these nodes. */
    static long around(FightState state, boolean moverWins, long nodes) {
        Fight fight = state.fight();
        long winners = moverWins ? state.movers() : state.waiters();
        long besideSafe = state.besideSafe(state.attackerMoves() == moverWins);
        int needed = moverWins ? 1 : 2;
        long zone = nodes;
        for (long left = nodes & winners; left != 0; ) {
            long chain = fight.connected(Long.lowestOneBit(left), winners);
            left &= ~chain;
            zone |= chain;
            if ((chain & besideSafe) == 0) {
                long liberties = fight.around(chain) & state.empty();
                zone |= Long.bitCount(liberties & zone) < needed ? liberties : 0;
            }
        }
        return zone;
    }
}
