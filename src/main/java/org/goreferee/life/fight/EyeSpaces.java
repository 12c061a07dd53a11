package org.goreferee.life.fight;

/** What the eye spaces in a {@link Fight} are worth, without a search. */
public final class EyeSpaces {
    private static final int SMALLEST_LIVING_SHAPE = 4;
    private static final int ALWAYS_ALIVE = 8;

    private EyeSpaces() {}

    /** Whether the target has two eyes, or will get them whatever the attacker tries. */
    public static boolean isTargetAlive(FightState state) {
        long spaces = enclosed(state);
        return hasLivingShape(state, spaces) || isPassAlive(state.fight(), state.defenders(), state.empty(), spaces);
    }

    /** The nodes that the defender's stones shut off from the safe attackers. */
    static long enclosed(FightState state) {
        Fight fight = state.fight();
        long others = fight.nodes() & ~state.defenders();
        return others & ~fight.connected(others & fight.besideSafeAttackers(), others);
    }

    /**
     * Whether one chain encloses an empty space with no vital point. The chain must touch every point of a small space, since
     * otherwise the space may lie in a corner, where such shapes can die.
     */
    private static boolean hasLivingShape(FightState state, long spaces) {
        Fight fight = state.fight();
        long chains = state.targetChains();
        long liberties = fight.around(chains) & state.empty();
        for (long left = liberties & spaces; left != 0; ) {
            long space = fight.connected(Long.lowestOneBit(left), spaces);
            left &= ~space;
            int size = Long.bitCount(space);
            if (size >= SMALLEST_LIVING_SHAPE
                    && (space & ~(size >= ALWAYS_ALIVE ? state.empty() : liberties)) == 0
                    && isInOneChain(fight, fight.around(space) & ~space, chains)
                    && vitalPoints(fight, space) == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInOneChain(Fight fight, long stones, long chains) {
        return (stones & ~(chains & fight.connected(Long.lowestOneBit(stones), chains))) == 0;
    }

    /** Benson's proof that the target lives even if the defender always passes. */
    private static boolean isPassAlive(Fight fight, long defending, long empty, long spaces) {
        long enclosed = spaces;
        long alive = defending;
        while (Long.bitCount(enclosed & empty) >= 2) {
            long lost = 0;
            for (long left = alive; left != 0; ) {
                long chain = fight.connected(Long.lowestOneBit(left), defending);
                left &= ~chain;
                if ((chain & fight.besideSafeDefenders()) == 0 && !hasTwoEyes(fight, chain, enclosed, empty)) {
                    lost |= chain;
                }
            }
            if (lost == 0 || (alive & ~lost & fight.target()) == 0) {
                return lost == 0;
            }
            alive &= ~lost;
            enclosed &= ~fight.connected(fight.around(lost) & enclosed, enclosed);
        }
        return false;
    }

    private static boolean hasTwoEyes(Fight fight, long chain, long enclosed, long empty) {
        long liberties = fight.around(chain) & empty;
        int eyes = 0;
        for (long left = liberties & enclosed; left != 0 && eyes < 2; ) {
            long region = fight.connected(Long.lowestOneBit(left), enclosed);
            left &= ~region;
            eyes += (region & empty & ~liberties) == 0 ? 1 : 0;
        }
        return eyes == 2;
    }

    /** Whether the owner cannot divide a space, and the enemy can fill all but one point of it with a dead shape. */
    public static boolean isNakade(Fight fight, long space, long empty) {
        if (Long.bitCount(space) <= 1) {
            return true;
        }
        long vital = vitalPoints(fight, space);
        if (vital == 0 || (Long.bitCount(vital) == 1 && (vital & empty) != 0)) {
            return false;
        }
        for (long left = space & empty; left != 0; left &= left - 1) {
            long narrowed = space & ~Long.lowestOneBit(left);
            if (vitalPoints(fight, narrowed) == 0 && !canFillWithDeadShape(fight, narrowed, empty)) {
                return false;
            }
        }
        return canFillWithDeadShape(fight, space, empty);
    }

    private static boolean canFillWithDeadShape(Fight fight, long space, long empty) {
        for (long left = space & empty; left != 0; left &= left - 1) {
            if (vitalPoints(fight, space & ~Long.lowestOneBit(left)) != 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * A shape is dead if it has a vital point: one that touches all the others, except for the far corner of a square.
     * That gives the straight and bent three, the pyramid and square four, the crossed and bulky five and the rabbity six.
     */
    private static long vitalPoints(Fight fight, long shape) {
        long vital = 0;
        for (long left = shape; left != 0; left &= left - 1) {
            long point = Long.lowestOneBit(left);
            long near = fight.around(point) & shape;
            long far = shape & ~near & ~point;
            if (far == 0 || (Long.bitCount(far) == 1 && Long.bitCount(fight.around(far) & near) == 2)) {
                vital |= point;
            }
        }
        return vital;
    }
}
