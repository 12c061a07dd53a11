package org.goreferee.referee;

import java.util.Set;
import org.goreferee.GameResult;
import org.goreferee.record.RecordDoubt;
import org.jspecify.annotations.Nullable;

/**
 * A replay, and the count of the position that it reached.
 *
 * @param count null in a capture variant, and for a position that the record does not really reach
 */
public record ScoreResult(
        ReplayResult replay, CountChoices options, @Nullable FoundCount count) {
    /** The result to store: right, or null. A count never overturns a win by other means, and only adds the margin to a bare win. */
    public @Nullable GameResult result() {
        GameResult decided = replay.result();
        if (count == null || !count.stands() || !doubts().isEmpty()) {
            return decided;
        }
        GameResult counted = FoundCount.resultOf(count.score());
        boolean addsMargin = decided != null
                && replay.outcome() == null
                && decided.kind() == GameResult.Kind.UNSPECIFIED
                && decided.winner() == counted.winner();
        return decided == null || addsMargin ? counted : decided;
    }

    /** What is still doubtful about the komi, the rules and the handicap that the count rests on. */
    public Set<RecordDoubt> doubts() {
        Set<RecordDoubt> doubts = replay.options().rules().doubts(replay.game());
        if (count != null && Boolean.TRUE.equals(count.matchesRecord())) {
            doubts.remove(RecordDoubt.KOMI_INFERRED);
        }
        return doubts;
    }
}
