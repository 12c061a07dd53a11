package org.goreferee.referee;

import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.record.RecordInfo;
import org.jspecify.annotations.Nullable;

/**
 * One game of a validated file.
 *
 * @param variant the one that it was judged under
 * @param komi the request's, or else the record's
 * @param moveCount the whole main line as recorded
 * @param legal whether the main line was read whole and holds no illegal move
 */
public record GameSummary(
        int game,
        RecordInfo info,
        Variant variant,
        Quarters komi,
        int moveCount,
        boolean legal,
        @Nullable String fingerprint,
        @Nullable String signature) {}
