package org.goreferee.rules;

import org.goreferee.naming.Named;

/** What is counted at the end. */
public enum Counting implements Named {
    /** Nothing: captures decide the game. */
    NONE,
    /** Surrounded points and prisoners. */
    TERRITORY,
    /** Surrounded points and living stones. */
    AREA
}
