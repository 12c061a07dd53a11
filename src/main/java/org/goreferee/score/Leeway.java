package org.goreferee.score;

import org.goreferee.Color;

/**
 * How many points more than the count gives them each player could get, if all that is in doubt went their way.
 */
public record Leeway(int black, int white) {
    public static final Leeway NONE = new Leeway(0, 0);

    /** This, widened if need be so that one player could gain some points. */
    Leeway atLeast(Color player, int points) {
        return player == Color.BLACK
                ? new Leeway(Math.max(black, points), white)
                : new Leeway(black, Math.max(white, points));
    }
}
