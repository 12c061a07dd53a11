package org.goreferee.http.request;

/** What {@code include} can add to a reply, as a top-level field of the same name. */
public enum Extra {
    MOVES,
    LEGAL_MOVES,
    CHAINS,
    HINTS,
    GROUPS,
    SGF
}
