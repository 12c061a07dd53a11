package org.goreferee.rules;

import org.goreferee.naming.Named;

/** Which surrounded points do not count. */
public enum Tax implements Named {
    /** All count. */
    NONE,
    /** The eyes of groups in seki do not. */
    SEKI,
    /** Nor do two points of each group that lives by itself, as in stone scoring. */
    ALL
}
