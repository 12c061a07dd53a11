package org.goreferee.rules;

import org.goreferee.naming.Named;

/** Who chooses where the handicap stones go. */
public enum Placement implements Named {
    FIXED,
    FREE
}
