package org.goreferee;

import java.util.List;
import org.goreferee.Count.Teire;
import org.goreferee.RefereeException.InvalidOption;
import org.jspecify.annotations.Nullable;

/**
 * How a position is to be counted. Null leaves a choice to the referee.
 *
 * @param deadStones the stones that the players agreed on, final even when empty; one stone marks its whole chain
 * @param removal where the dead stones come from when none are given; by default from the record, if it marks them
 * @param teire how much is played out first; by default all, if the dead stones are found and the last move is no pass
 */
public record ScoreOptions(
        @Nullable List<Point> deadStones,
        @Nullable Removal removal,
        @Nullable Teire teire) {
    /** Refuses dead stones together with a choice of where to get them. */
    public ScoreOptions {
        if (deadStones != null && removal != null) {
            throw new InvalidOption(
                    "removal", "deadStones is final, so removal has nothing to choose. Send one of the two.");
        }
        deadStones = deadStones == null ? null : List.copyOf(deadStones);
    }

    /** Leaves every choice to the referee. */
    public static ScoreOptions defaults() {
        return new ScoreOptions(null, null, null);
    }

    /** The same with the players' agreed dead stones. */
    public ScoreOptions withDeadStones(List<Point> stones) {
        return new ScoreOptions(stones, removal, teire);
    }

    /** The same with a source of the dead stones. */
    public ScoreOptions withRemoval(Removal source) {
        return new ScoreOptions(deadStones, source, teire);
    }

    /** The same with a choice of how much is played out. */
    public ScoreOptions withTeire(Teire mode) {
        return new ScoreOptions(deadStones, removal, mode);
    }

    /** Where the dead stones come from. */
    public enum Removal {
        /** Stones under the opponent's {@code TB} or {@code TW} marks are dead. */
        RECORD,
        /** The referee finds them. */
        AUTO
    }
}
