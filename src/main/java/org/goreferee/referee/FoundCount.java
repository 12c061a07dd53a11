package org.goreferee.referee;

import org.goreferee.Color;
import org.goreferee.GameResult;
import org.goreferee.Named;
import org.goreferee.Quarters;
import org.goreferee.score.Score;
import org.jspecify.annotations.Nullable;

/**
 * A score, with where its dead stones came from and how it compares with the record.
 *
 * @param stands whether the board is sure enough for a result: settled, or marked by players who had finished
 * @param matchesRecord null unless the record holds a count and its whole main line was played
 */
public record FoundCount(
        Score score,
        Basis basis,
        boolean stands,
        @Nullable Boolean matchesRecord,
        @Nullable Boolean matchesWinner) {
    public enum Basis implements Named {
        GIVEN,
        RECORD,
        AUTO
    }

    static GameResult resultOf(Score score) {
        Color winner = score.winner();
        Quarters blackLead = score.black().total().minus(score.white().total());
        // A tie that the rules give to one player has no margin.
        return winner != null && blackLead.signum() == 0
                ? GameResult.win(winner, GameResult.Kind.UNSPECIFIED)
                : GameResult.ofCount(blackLead);
    }
}
