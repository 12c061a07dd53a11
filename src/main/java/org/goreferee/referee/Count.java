package org.goreferee.referee;

import org.goreferee.naming.Named;
import org.goreferee.record.GameResult;
import org.goreferee.score.Score;
import org.jspecify.annotations.Nullable;

/**
 * A score, with where its dead stones came from and how it compares with the record.
 *
 * @param matchesRecord null unless the record holds a count and its whole main line was played
 */
public record Count(
        Score score,
        Basis basis,
        @Nullable Boolean matchesRecord,
        @Nullable Boolean matchesWinner) {
    public enum Basis implements Named {
        GIVEN,
        RECORD,
        AUTO
    }

    /** Whether the count may be stored as the result: it is settled, or rests on stones that the players agreed. */
    public boolean stands() {
        return basis != Basis.AUTO || score.settled();
    }

    static GameResult resultOf(Score score) {
        return GameResult.ofCount(score.black().total().minus(score.white().total()));
    }
}
