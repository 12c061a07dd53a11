package org.goreferee.record;

import org.goreferee.Named;

/** The formats of the files that we read. */
public enum Format implements Named {
    SGF,
    /** Tygem's. */
    GIB,
    /** WBaduk's. */
    NGF,
    /** Pandanet's, also under the name UGI. */
    UGF
}
