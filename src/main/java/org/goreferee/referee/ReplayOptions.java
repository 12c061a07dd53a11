package org.goreferee.referee;

import org.goreferee.board.Coordinates;
import org.jspecify.annotations.Nullable;

/** What a request says about any game, however it was sent. */
public record ReplayOptions(
        RuleChoices rules,
        Coordinates coordinates,
        @Nullable Integer untilMove,
        @Nullable OnIllegal onIllegal) {
    public static final ReplayOptions NONE = new ReplayOptions(RuleChoices.NONE, Coordinates.GTP, null, null);
}
