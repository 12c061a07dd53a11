package org.goreferee.api.request;

import org.goreferee.GameOptions;

/**
 * The request of one job. Each is a record of parts, and jobs share most of their parts. On the wire there are no
 * parts: their fields stand side by side, in the query or in a JSON body.
 */
public sealed interface GameRequest permits LineRequest, ValidateRequest, CleanRequest {
    SourceFields source();

    WordingFields wording();

    /** What the fields say to the library. It refuses those that could fit no game. */
    GameOptions options();
}
