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
        long reach = fight.connected(fight.target(), ~safe);
        long border = fight.besideSafeAttackers() | fight.around(safe);
        long eyePoints = reach & ~state.defenders() & ~border;
        for (long left = eyePoints; left != 0; left &= left - 1) {
            int node = Long.numberOfTrailingZeros(left);
            if (fight.lostCorners()[node] + Long.bitCount(fight.corners()[node] & safe) >= 2) {
                eyePoints &= ~Long.lowestOneBit(left);
            }
        }
        return new EyeRoom(state, reach, border, eyePoints);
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
}
