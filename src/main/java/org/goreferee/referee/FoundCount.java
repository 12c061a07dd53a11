package org.goreferee.referee;

import org.goreferee.Color;
import org.goreferee.Count.Basis;
import org.goreferee.GameResult;
import org.goreferee.score.Score;
import org.jspecify.annotations.Nullable;

/**
 * A score, with where its dead stones came from and how it compares with the record.
 *
 * @param stands whether the board is sure enough for a result: settled, or marked by players who had finished
 * @param recorded the record's own count; null unless it has one and its whole main line was played
 * @param mayOverrule whether the request supplied dead stones, komi or rules, and so may differ from the record
 */
public record FoundCount(
        Score score, Basis basis, boolean stands, @Nullable GameResult recorded, boolean mayOverrule) {
    static GameResult resultOf(Score score) {
        Color winner = score.winner();
        // A tie that the rules give to one player has no margin.
        return winner != null && score.lead().signum() == 0
                ? GameResult.win(winner, GameResult.Kind.UNSPECIFIED)
                : GameResult.ofCount(score.lead());
    }

    public @Nullable Boolean matchesRecord() {
        return recorded == null ? null : isConfirmed();
    }

    public @Nullable Boolean matchesWinner() {
        return recorded == null ? null : recorded.winner() == score.winner();
    }

    GameResult result() {
        return resultOf(score);
    }

    boolean isConfirmed() {
        return result().equals(recorded);
    }

    boolean differsFromRecord() {
        return recorded != null && !isConfirmed();
    }

    boolean isDisputed() {
        return differsFromRecord() && !mayOverrule;
    }
}
