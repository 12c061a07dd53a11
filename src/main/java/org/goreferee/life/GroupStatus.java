package org.goreferee.life;

import org.goreferee.Named;

/** The fate of a group. */
public enum GroupStatus implements Named {
    ALIVE,
    DEAD,
    SEKI,
    /** Left on the board, and named among the doubts. */
    UNCLEAR
}
