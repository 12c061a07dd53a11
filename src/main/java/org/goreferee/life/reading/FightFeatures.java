package org.goreferee.life.reading;

import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;

/**
 * Describes a position to the {@link EffortModel}, as a list of numbered features: two for each point that the defender does
 * not hold, one for each chain and each eye space, and a few for the whole.
 */
final class FightFeatures {
    private static final int KINDS = 6;
    private static final int SIDES = 0;
    private static final int CORNERS = SIDES + KINDS * 4 * 3 * 3 * 3;
    private static final int CHAINS = CORNERS + KINDS * 4 * 3 * 3 * 2 * 3;
    private static final int SPACES = CHAINS + 4 * 8 * 4 * 3;
    private static final int WAY_OUT = SPACES + 9 * 4 * 3 * 2;
    private static final int TURN = WAY_OUT + 7 * 3;
    static final int COUNT = TURN + 2 * 3 * 2;

    private final int[] features = new int[4 * Fight.MAX_NODES + 2];
    private int size;

    int size() {
        return size;
    }

    int get(int place) {
        return features[place];
    }

    void describe(EyeRoom room, boolean attackerHasThreats) {
        FightState state = room.state();
        size = 0;
        describePoints(room);
        describeChains(room, state.defenders());
        describeChains(room, state.attackers());
        describeSpaces(room);
        describeWayOut(room);
        int threats = state.threats() == 0 ? 0 : attackerHasThreats ? 1 : 2;
        add(TURN + ((state.attackerMoves() ? 3 : 0) + threats) * 2 + upTo(1, state.kos()));
    }

    private void describePoints(EyeRoom room) {
        FightState state = room.state();
        Fight fight = state.fight();
        long attackers = state.attackers() & room.reach();
        long safeAttackers = state.attackers() & ~room.reach();
        long roomForEyes = room.eyePoints() & state.empty();
        long spoiled = state.empty() & ~roomForEyes;
        for (long left = room.reach() & ~state.defenders(); left != 0; left &= left - 1) {
            int node = Long.numberOfTrailingZeros(left);
            long sides = fight.neighbours()[node];
            long corners = fight.corners()[node];
            int centre = kindOf(Long.lowestOneBit(left), room) * 4 + upTo(3, sides & roomForEyes);
            int bySides = (centre * 3 + upTo(2, sides & spoiled)) * 3 + upTo(2, sides & attackers);
            add(SIDES + bySides * 3 + upTo(2, sides & state.defenders()));
            int lost = Math.min(2, fight.lostCorners()[node] + Long.bitCount(corners & safeAttackers));
            int byCorners = ((centre * 3 + lost) * 3 + upTo(2, corners & spoiled)) * 2 + upTo(1, corners & attackers);
            add(CORNERS + byCorners * 3 + upTo(2, corners & state.defenders()));
        }
    }

    private static int kindOf(long point, EyeRoom room) {
        boolean isEyePoint = (point & room.eyePoints()) != 0;
        if ((point & room.state().attackers()) != 0) {
            return isEyePoint ? 0 : 1;
        }
        if ((point & room.state().fight().besideSafeDefenders()) != 0) {
            return 2;
        }
        return isEyePoint ? 3 : (point & room.border()) == 0 ? 4 : 5;
    }

    /** A chain has a role, liberties, a size, and liberties on which its enemy cannot play a safe stone. */
    private void describeChains(EyeRoom room, long stones) {
        FightState state = room.state();
        Fight fight = state.fight();
        boolean areDefenders = stones == state.defenders();
        long easyToFill = areDefenders ? room.border() : fight.besideSafeDefenders();
        for (long left = stones & room.reach(); left != 0; ) {
            long chain = fight.connected(Long.lowestOneBit(left), stones);
            left &= ~chain;
            long liberties = fight.around(chain) & state.empty();
            boolean isLump = (chain & fight.lumps()) != 0;
            int role = areDefenders ? upTo(1, chain & fight.target()) : 2 + upTo(1, liberties & room.border());
            int count = areDefenders && (chain & fight.besideSafeDefenders()) != 0 ? 0 : upTo(7, liberties);
            int weight = isLump ? 3 : Math.min(2, Long.bitCount(chain) - 1);
            add(CHAINS + ((role * 8 + count) * 4 + weight) * 3 + upTo(2, liberties & ~easyToFill));
        }
    }

    /** An eye space has a size, attackers in it, gaps in its border, and perhaps a point that would divide it. */
    private void describeSpaces(EyeRoom room) {
        FightState state = room.state();
        Fight fight = state.fight();
        for (long left = room.eyePoints(); left != 0; ) {
            long space = fight.connected(Long.lowestOneBit(left), room.eyePoints());
            left &= ~space;
            long gaps = fight.around(space) & ~space & ~state.defenders();
            int shape = (upTo(8, space) * 4 + upTo(3, space & state.attackers())) * 3 + upTo(2, gaps);
            add(SPACES + shape * 2 + upTo(1, space & state.empty() & ~fight.around(state.defenders())));
        }
    }

    /** How many moves the target is from safe stones, and on how many points it could arrive. */
    private void describeWayOut(EyeRoom room) {
        FightState state = room.state();
        Fight fight = state.fight();
        long exits = room.reach() & fight.besideSafeDefenders() & ~state.attackers();
        long reached = exits == 0 ? 0 : state.targetChains();
        int moves = 0;
        for (; reached != 0 && (reached & exits) == 0 && moves < 6; moves++) {
            long step = fight.around(reached) & state.empty() & ~reached;
            reached |= fight.connected(step, state.defenders() & ~reached);
        }
        add(WAY_OUT + moves * 3 + upTo(2, reached & exits));
    }

    private void add(int feature) {
        features[size++] = feature;
    }

    private static int upTo(int most, long nodes) {
        return Math.min(most, Long.bitCount(nodes));
    }
}
