package org.goreferee.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What {@code include} can add to a reply, as a top-level field of the same name. */
@Schema(name = "Extra")
public enum Include {
    MOVES,
    LEGAL_MOVES,
    CHAINS,
    HINTS,
    SUGGESTION,
    GROUPS,
    /** Inside {@code record}, or each of {@code games}. */
    INFO,
    SGF,
    NODES,
    OPINION,
    ESTIMATE,
    LEADS
}
