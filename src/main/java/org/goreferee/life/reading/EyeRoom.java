package org.goreferee.life.reading;

import org.goreferee.life.fight.EyeSpaces;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.shape.Shapes;

/**
 * The most that the defender could still make of a fight.
 *
 * @param reach the nodes from which the safe attackers have not cut the target off
 * @param border the nodes on which an attacker's stone would be safe
 * @param eyePoints the nodes in reach that could become a real eye, or a part of one
 */
record EyeRoom(FightState state, long reach, long border, long eyePoints) {
    static EyeRoom of(FightState state) {
        Fight fight = state.fight();
        long attackers = state.attackers();
        long safe = fight.connected(attackers & fight.besideSafeAttackers(), attackers);
        long reach = fight.connected(fight.target() & state.defenders(), ~safe);
        long border = fight.besideSafeAttackers() | fight.around(safe);
        return new EyeRoom(state, reach, border, withoutFalseEyes(fight, reach & ~state.defenders() & ~border, safe));
    }

    private static long withoutFalseEyes(Fight fight, long points, long safeAttackers) {
        long real = points;
        for (long left = points; left != 0; left &= left - 1) {
            int node = Long.numberOfTrailingZeros(left);
            if (fight.lostCorners()[node] + Long.bitCount(fight.corners()[node] & safeAttackers) >= 2) {
                real &= ~Long.lowestOneBit(left);
            }
        }
        return real;
    }

    /** What {@link #isHopeless} rests on: the attacker's stones, the room for eyes, and what the defender has filled of it. */
    long groundsOfDeath() {
        long beyond = state.attackers() & ~reach;
        return beyond | withoutFalseEyes(state.fight(), reach & ~border, beyond);
    }

    /** Whether the target may yet connect to safe stones, or capture a chain that is too large for a nakade. */
    boolean hasWayOut() {
        return (reach & state.fight().besideSafeDefenders()) != 0;
    }

    /** Whether there is room for one eye at most, and no other way to live. */
    boolean isHopeless() {
        Fight fight = state.fight();
        return !hasWayOut()
                && Long.bitCount(eyePoints) <= Shapes.MAX_NAKADE_SIZE
                && fight.connected(Long.lowestOneBit(eyePoints), eyePoints) == eyePoints
                && EyeSpaces.isNakade(fight, eyePoints, state.empty());
    }

    /** The points on which a defending stone would do nothing for an eye, a connection or a capture. */
    long idlePoints() {
        if (hasWayOut()) {
            return 0;
        }
        Fight fight = state.fight();
        long useful = eyePoints | fight.around(eyePoints | (reach & state.attackers()));
        for (long left = eyePoints; left != 0; left &= left - 1) {
            useful |= fight.corners()[Long.numberOfTrailingZeros(left)];
        }
        long touched = 0;
        for (long left = reach & state.defenders(); left != 0; ) {
            long chain = fight.connected(Long.lowestOneBit(left), state.defenders());
            long liberties = fight.around(chain) & state.empty();
            left &= ~chain;
            useful |= Long.bitCount(liberties) <= 2 ? liberties : liberties & touched;
            touched |= liberties;
        }
        return ~useful;
    }

    /** The eye points that no attacking stone presses on from outside. */
    int size() {
        return Long.bitCount(eyePoints & ~state.fight().around(state.attackers() & ~eyePoints));
    }
}
