package org.goreferee.referee;

import org.goreferee.record.GameResult;
import org.jspecify.annotations.Nullable;

/**
 * A replay, and the count of the position that it reached.
 *
 * @param count null in a capture variant, and for a position that the record does not really reach
 */
public record ScoreResult(
        ReplayResult replay, ScoreOptions options, @Nullable Count count) {
    /** The result to store. Counting a resigned game never makes the resigner the winner. */
    public @Nullable GameResult result() {
        GameResult decided = replay.result();
        return decided == null && count != null && count.stands() ? Count.resultOf(count.score()) : decided;
    }
}
