package org.goreferee.score;

import org.goreferee.Named;

/** How much of the end is played out before the count. */
public enum Teire implements Named {
    NONE,
    /** False eyes that must be filled once the dame are. By area they cost nothing. */
    FALSE_EYES,
    /** The dame, and every defence that filling them forces. */
    ALL
}
