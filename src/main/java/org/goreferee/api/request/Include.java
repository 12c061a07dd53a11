package org.goreferee.api.request;

/** What {@code include} can add to a reply, as a top-level field of the same name. */
public enum Include {
    MOVES,
    LEGAL_MOVES,
    CHAINS,
    HINTS,
    GROUPS,
    SGF
}
