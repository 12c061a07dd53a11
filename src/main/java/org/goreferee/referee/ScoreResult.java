package org.goreferee.referee;

import org.goreferee.ScoreOptions;
import org.jspecify.annotations.Nullable;

/**
 * A replay, the count of the position that it reached, and what follows from them.
 *
 * @param count null in a capture variant, and for a position that the record does not really reach
 */
public record ScoreResult(
        ReplayResult replay, ScoreOptions options, @Nullable FoundCount count, Ruling ruling) {}
