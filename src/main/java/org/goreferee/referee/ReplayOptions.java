package org.goreferee.referee;

import org.goreferee.Coordinates;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** What a request says about any game, however it was sent. */
public record ReplayOptions(
        RuleChoices rules,
        Coordinates coordinates,
        @Nullable Integer untilMove,
        @Nullable OnIllegal onIllegal) {
    public static final ReplayOptions NONE = new ReplayOptions(RuleChoices.NONE, Coordinates.GTP, null, null);

    /** From the request, or else stored in the file. */
    @Nullable
    Integer untilMoveIn(GameRecord game) {
        return untilMove != null ? untilMove : game.info().settings().untilMove();
    }

    /** From the request, or else stored in the file. */
    OnIllegal onIllegalIn(GameRecord game) {
        if (onIllegal != null) {
            return onIllegal;
        }
        return OnIllegal.CONTINUE.id().equals(game.info().settings().onIllegal()) ? OnIllegal.CONTINUE : OnIllegal.STOP;
    }
}
