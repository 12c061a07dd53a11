package org.goreferee.life.fight;

/**
 * The race for a fight's target, counted as players count it: by outside, shared and eye liberties (Martin Müller, "Race to
 * Capture", 1999).
 *
 * @param defence the moves that it takes to capture the target
 * @param margin the moves that the attacker has to spare; below 0 the attack is too slow
 * @param isExact whether the count decides the fight. It does if each side is one chain with at most one eye, a nakade, and
 *     no liberty needs an approach move or offers anything to its owner. Otherwise it only guides the search
 * @param premature the points in a nakade on which the player to move has no reason to play yet
 */
public record Race(int defence, int margin, boolean isExact, long premature) {
    /** The margin of an attacker whose stones are all safe. */
    public static final int NO_RIVAL = Fight.MAX_NODES;

    /** The moves that it takes to fill an eye of each size, since the stones in a big eye are captured on the way. */
    private static final int[] EYE_LIBERTIES = {0, 1, 2, 3, 5, 8, 12, 17};

    /** Eyes up to this size are all alike in a race. */
    private static final int SMALL_EYE = 3;

    /**
     * @param open its liberties that are in no eye
     * @param eyes the nodes of its eye spaces
     * @param eyeSize the size of the largest
     */
    private record Runner(long chain, long open, long eyes, int eyeSize, int eyeLiberties, boolean hasOnlyNakade) {
        int liberties() {
            return Long.bitCount(open) + eyeLiberties;
        }
    }

    public static Race of(FightState state) {
        Fight fight = state.fight();
        long attackers = state.attackers();
        long safe = fight.connected(attackers & fight.besideSafeAttackers(), attackers);
        long besideSafe = fight.besideSafeAttackers() | fight.around(safe);
        Runner target = runner(state, fight.target(), state.defenders(), besideSafe);
        long rivals = fight.around(target.chain() | target.open()) & attackers & ~safe & ~target.eyes();
        if (rivals == 0) {
            return new Race(
                    target.liberties(),
                    NO_RIVAL,
                    isPlain(state, target, attackers, besideSafe),
                    premature(state, target));
        }
        long lump = fight.connected(rivals, attackers) & fight.lumps();
        long besideSafeDefenders = besideSafeDefenders(state);
        Runner rival = runner(state, Long.lowestOneBit(lump == 0 ? rivals : lump), attackers, besideSafeDefenders);
        int margin = margin(rival, target) - (state.attackerMoves() ? 0 : 1);
        boolean isExact = (rivals & ~rival.chain()) == 0
                && (margin >= 0 || lump != 0)
                && isPlain(state, target, attackers, besideSafe | rival.open())
                && (rival.open() & besideSafe) == 0
                && (fight.around(rival.chain())
                                & state.defenders()
                                & ~target.chain()
                                & ~rival.eyes()
                                & ~besideSafeDefenders)
                        == 0
                && isPlain(state, rival, state.defenders(), besideSafeDefenders | target.open());
        return new Race(
                target.liberties(),
                lump == 0 && !isExact ? NO_RIVAL : margin,
                isExact,
                premature(state, target) | premature(state, rival));
    }

    private static long besideSafeDefenders(FightState state) {
        Fight fight = state.fight();
        long safe = fight.connected(state.defenders() & fight.besideSafeDefenders(), state.defenders());
        return fight.besideSafeDefenders() | fight.around(safe);
    }

    /** Shared liberties count for the side with the better eye, and otherwise against whoever must fill them. */
    private static int margin(Runner attacker, Runner defender) {
        int shared = Long.bitCount(attacker.open() & defender.open());
        int lead = attacker.liberties() - defender.liberties();
        if (attacker.eyeSize() > defender.eyeSize()) {
            return lead + shared;
        }
        return lead - shared + (defender.eyeSize() == 0 && shared > 0 ? 1 : 0);
    }

    private static Runner runner(FightState state, long stone, long friends, long besideSafeEnemies) {
        Fight fight = state.fight();
        long chain = fight.connected(stone, friends);
        long notEyes = besideSafeEnemies | fight.lumps();
        long open = fight.around(chain) & state.empty();
        long eyes = 0;
        int eyeSize = 0;
        int eyeLiberties = 0;
        for (long left = open & ~notEyes; left != 0; ) {
            long space = fight.connected(Long.lowestOneBit(left), fight.nodes() & ~friends);
            left &= ~space;
            int size = Long.bitCount(space);
            if ((space & notEyes) == 0 && size < EYE_LIBERTIES.length) {
                eyes |= space;
                eyeSize = Math.max(eyeSize, Math.max(size, SMALL_EYE));
                eyeLiberties += EYE_LIBERTIES[size] - Long.bitCount(space & ~state.empty());
            }
        }
        boolean hasOnlyNakade = (eyes & (fight.besideSafeAttackers() | fight.besideSafeDefenders())) == 0
                && (fight.around(eyes) & ~(chain | eyes)) == 0
                && EyeSpaces.isNakade(fight, eyes, state.empty());
        return new Runner(chain, open & ~eyes, eyes, eyeSize, eyeLiberties, hasOnlyNakade);
    }

    /** @param fillable the points on which the enemy can play without an approach move */
    private static boolean isPlain(FightState state, Runner runner, long enemies, long fillable) {
        Fight fight = state.fight();
        long ownSafe =
                (runner.chain() & fight.target()) != 0 ? fight.besideSafeDefenders() : fight.besideSafeAttackers();
        return (runner.open() & (~fillable | ownSafe)) == 0
                && (fight.around(runner.open()) & ~(runner.chain() | runner.open() | enemies)) == 0
                && runner.hasOnlyNakade();
    }

    /** The enemy fills the outside liberties before a nakade, and its owner plays there only to capture. */
    private static long premature(FightState state, Runner runner) {
        boolean canWait = (runner.chain() & state.movers()) != 0
                ? Long.bitCount(runner.eyes() & state.empty()) > 1
                : (runner.open() & state.fight().outside()) != 0;
        return canWait && runner.hasOnlyNakade() ? runner.eyes() : 0;
    }
}
