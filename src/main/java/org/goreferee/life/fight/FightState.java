package org.goreferee.life.fight;

import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/**
 * A position in a {@link Fight}. A ko that was taken may not be retaken until its loser passes, unless the {@link Question}
 * lifts the ban sooner.
 *
 * @param movers the stones of the player to move
 * @param waiters the stones of the other player
 * @param kos the points on which a ko may not be retaken yet
 * @param threats the ko threats that are left to the one player who has any
 */
public record FightState(Fight fight, long movers, long waiters, long kos, int threats, boolean attackerMoves) {
    public static FightState start(Fight fight, boolean attackerFirst) {
        return attackerFirst
                ? new FightState(fight, fight.attackers(), fight.defenders(), 0, 0, true)
                : new FightState(fight, fight.defenders(), fight.attackers(), 0, 0, false);
    }

    public FightState withKos(long kos, int threats) {
        return new FightState(fight, movers, waiters, kos, threats, attackerMoves);
    }

    long key() {
        long stones = Zobrist.scramble(Zobrist.scramble(Zobrist.scramble(kos) ^ movers) ^ waiters);
        return stones ^ (4L * threats + (attackerMoves ? 2 : 0));
    }

    public long empty() {
        return fight.nodes() & ~movers & ~waiters;
    }

    public long attackers() {
        return attackerMoves ? movers : waiters;
    }

    public long defenders() {
        return attackerMoves ? waiters : movers;
    }

    /** What is left of the target, with the stones that have joined it. */
    public long targetChains() {
        return fight.connected(fight.target() & defenders(), defenders());
    }

    /** The points worth trying. Of outside liberties that are all alike, one stands for the rest. */
    public long moves() {
        long moves = empty() & ~(fight.outside() & besideSafe(!attackerMoves));
        for (long left = moves & fight.outside(); left != 0; left &= left - 1) {
            long[] neighbours = fight.neighbours();
            long around = neighbours[Long.numberOfTrailingZeros(left)];
            for (long later = left & (left - 1); later != 0; later &= later - 1) {
                if (neighbours[Long.numberOfTrailingZeros(later)] == around) {
                    moves &= ~Long.lowestOneBit(later);
                }
            }
        }
        return moves;
    }

    /** Null if a stone there is illegal, or only fills the eye of one chain. */
    public @Nullable FightState play(long move) {
        long placed = movers | move;
        long empty = empty() & ~move;
        long around = fight.around(move);
        long captured = 0;
        for (long left = around & waiters; left != 0; ) {
            long chain = fight.connected(Long.lowestOneBit(left), waiters);
            left &= ~chain;
            captured |= liberties(chain, empty, !attackerMoves) == 0 ? chain : 0;
        }
        long bans = kos & ~move;
        placed |= captured & fight.lumps();
        if ((around & empty) == 0 && (captured & fight.lumps()) == 0 && (move & besideSafe(attackerMoves)) == 0) {
            long chain = fight.connected(move, placed);
            if (liberties(chain, empty | captured, attackerMoves) == 0 || fillsOwnEye(move, around)) {
                return null;
            }
            if (chain == move && Long.bitCount(captured) == 1) {
                if ((kos & move) != 0) {
                    return null;
                }
                bans |= captured;
            }
        }
        return new FightState(fight, waiters & ~captured, placed, bans, threats, !attackerMoves);
    }

    /** Whether a pass would allow the player to move to retake a ko. */
    public boolean waitsForKo() {
        return (kos & fight.around(waiters)) != 0;
    }

    public FightState pass() {
        return new FightState(fight, waiters, movers, kos & ~fight.around(waiters), threats, !attackerMoves);
    }

    /** Whether the move that led here has ended the fight in its player's favour. */
    public boolean isLost() {
        return attackerMoves ? (targetChains() & fight.besideSafeDefenders()) != 0 : (fight.target() & movers) == 0;
    }

    /** Whether the attacker is to move and can capture the target at once. */
    public boolean isWon() {
        return attackerMoves && liberties(targetChains(), empty(), false) == 1;
    }

    /** Whether some of these stones of the defender could be captured at once. */
    boolean isInAtari(long stones) {
        for (long left = stones; left != 0; left &= left - 1) {
            if (liberties(fight.connected(Long.lowestOneBit(left), defenders()), empty(), false) == 1) {
                return true;
            }
        }
        return false;
    }

    /** Only the defender is kept from filling an eye. The attacker may have to fill one, to build a nakade. */
    private boolean fillsOwnEye(long move, long around) {
        return (move & besideSafe(!attackerMoves)) == 0
                && (around & ~movers) == 0
                && (around & ~fight.connected(Long.lowestOneBit(around), movers)) == 0
                && !attackerMoves;
    }

    private int liberties(long chain, long empty, boolean ofAttacker) {
        return (chain & besideSafe(ofAttacker)) != 0 ? Fight.MAX_NODES : Long.bitCount(fight.around(chain) & empty);
    }

    long besideSafe(boolean attackers) {
        return attackers ? fight.besideSafeAttackers() : fight.besideSafeDefenders();
    }
}
