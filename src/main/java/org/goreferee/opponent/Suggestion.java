package org.goreferee.opponent;

import org.goreferee.Point;
import org.jspecify.annotations.Nullable;

/**
 * A legal move for the player to move.
 *
 * @param point null for a pass
 */
public record Suggestion(@Nullable Point point, Purpose purpose) {
    static final Suggestion PASS = new Suggestion(null, Purpose.PASS);
}
