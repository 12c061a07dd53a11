package org.goreferee.referee;

import java.util.List;
import org.goreferee.Count.Teire;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.ScoreOptions.Removal;
import org.jspecify.annotations.Nullable;

/**
 * What a request says about the count.
 *
 * @param deadStones the agreed stones as the request spells them; final even when empty
 */
public record CountChoices(
        @Nullable List<String> deadStones,
        @Nullable Removal removal,
        @Nullable Teire teire) {
    public static final CountChoices NONE = new CountChoices(null, null, null);

    public CountChoices {
        if (deadStones != null && removal != null) {
            throw new InvalidOption(
                    "removal", "deadStones is final, so removal has nothing to choose. Send one of the two.");
        }
    }
}
