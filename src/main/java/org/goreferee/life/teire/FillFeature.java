package org.goreferee.life.teire;

/**
 * What makes one dame more urgent than another. A fill's worth is the sum of its features' weights, and a pass is worth
 * 0. The weights are hundredths of log odds, learned by {@code FillTraining}; docs/counting.md has the method.
 */
enum FillFeature {
    FILL(238),
    /** For each sixteenth of a point of territory that it gains or takes away. */
    GAIN(29),
    FRIEND_BESIDE(-3),
    ENEMY_BESIDE(5),
    /** It touches a point that touches a weak chain. */
    APPROACH(-41),
    ATARI_ANSWERED_IN_TERRITORY(303),
    ATARI_ANSWERED_ON_DAME(174),
    TAKES_THIRD_LIBERTY(33),
    TAKES_OTHER_LIBERTY(24),
    /** For each weak chain that it joins to a strong one. */
    JOINS_TO_STRONG(118),
    JOINS_WEAK_CHAINS(154),
    EXTENDS_WEAK_CHAIN(33),
    FILLS_OWN_LIBERTY(-44),
    /** The next four are what the opponent would do with this point. */
    DENIES_JOINING_TO_STRONG(155),
    DENIES_JOINING_WEAK_CHAINS(149),
    DENIES_EXTENSION(9),
    DENIES_FILLING_OWN_LIBERTY(-68),
    /** The opponent's stone here would be an atari. */
    FORESTALLS_ATARI(125),
    FORESTALLS_THIRD_LIBERTY(38),
    LEAVES_TWO_LIBERTIES(-118),
    /** The opponent's stone here would be in atari. */
    RESERVED(41),
    RESERVED_ATARI(57),
    OPPONENT_WOULD_HAVE_TWO_LIBERTIES(-51);

    final int weight;

    FillFeature(int weight) {
        this.weight = weight;
    }
}
