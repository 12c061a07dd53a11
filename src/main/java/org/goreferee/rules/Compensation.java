package org.goreferee.rules;

import org.goreferee.naming.Named;

/** What White gets under area counting for the points that Black's handicap stones occupy. */
public enum Compensation implements Named {
    NONE,
    EVERY_STONE,
    ALL_BUT_ONE_STONE;

    /** A handicap of 1 puts no stone on the board, so it earns nothing. */
    public int points(int handicap) {
        if (this == NONE || handicap < 2) {
            return 0;
        }
        return this == EVERY_STONE ? handicap : handicap - 1;
    }
}
