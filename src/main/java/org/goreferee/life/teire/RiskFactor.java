package org.goreferee.life.teire;

/**
 * What makes a played-out count likelier to be wrong. The weights of a count's factors add up to its risk, and it is
 * exact with a chance of about e to the minus risk. They are ten-thousandths, learned by {@code RiskTraining};
 * docs/counting.md has the method.
 */
enum RiskFactor {
    /** A cluster whose count depends on who starts. */
    TURN_MATTERS(2424),
    /** A cluster that was searched hardly or not at all. */
    SHALLOW_SEARCH(2169),
    /** A cluster whose count changed in the course of the search. */
    DISPUTED_COUNT(186),
    /** A point of an area whose border is not closed. */
    OPEN_POINT(9),
    /** A point of territory that was closed only in playing out. */
    NEW_TERRITORY(22),
    DAME_BESIDE_WEAK_CHAIN(6),
    /** A threat that was answered on a dame, at no cost. */
    FREE_DEFENCE(42),
    /** A defence that is due whoever gets the dame. */
    FALSE_EYE(38),
    DEFENCE_AGAINST_ATARI(20),
    DEFENCE_AGAINST_LADDER(235),
    DEFENCE_AGAINST_DEEP_THREAT(695),
    DEFENCE_AGAINST_INVASION(5480),
    /** A threat that no cluster's search saw coming. */
    LATE_DEFENCE(759),
    /** A defence that was played and then taken back. */
    NEEDLESS_DEFENCE(459),
    /** A threat that the players left on the board when they stopped, other than an atari. */
    THREAT_LEFT_STANDING(375),
    /** A threat or an invasion for which no defence was found. */
    NO_DEFENCE(6066),
    /** A territory in which invasions often worked, though not in the end. */
    NEARLY_INVADED(267),
    /** A wall that is left with three liberties or fewer. */
    SHORT_WALL(2),
    /** The same, beside dead stones that it may have to capture. */
    SHORT_WALL_BESIDE_DEAD_STONES(24),
    /** A chain in seki. */
    SEKI(570);

    final int weight;

    RiskFactor(int weight) {
        this.weight = weight;
    }
}
