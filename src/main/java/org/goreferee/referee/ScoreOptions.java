package org.goreferee.referee;

import java.util.List;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.score.Teire;
import org.jspecify.annotations.Nullable;

/**
 * What a request says about the count.
 *
 * @param deadStones the agreed stones as the request spells them; final even when empty
 */
public record ScoreOptions(
        @Nullable List<String> deadStones,
        @Nullable Removal removal,
        @Nullable Teire teire) {
    public static final ScoreOptions NONE = new ScoreOptions(null, null, null);

    public ScoreOptions {
        if (deadStones != null && removal != null) {
            throw new InvalidOption(
                    "removal", "deadStones is final, so removal has nothing to choose. Send one of the two.");
        }
    }
}
