package org.goreferee.score;

import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.board.Position;
import org.goreferee.rules.Counting;
import org.goreferee.rules.Ending;
import org.goreferee.rules.GameState;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Status;
import org.goreferee.rules.Variant;
import org.jspecify.annotations.Nullable;

/**
 * All that a count may look at. The recorded result and territory marks are not part of it.
 *
 * @param finished whether two passes have ended the game for good
 */
public record FinalPosition(
        Position position,
        Color toPlay,
        @Nullable Point koPoint,
        Prisoners prisoners,
        Variant variant,
        Quarters komi,
        int handicap,
        boolean finished) {
    public static FinalPosition of(GameState replay, Quarters komi, int handicap) {
        return new FinalPosition(
                replay.position(),
                replay.toPlay(),
                replay.koPoint(),
                replay.prisoners(),
                replay.rules().variant(),
                komi,
                handicap,
                replay.status() == Status.FINISHED && replay.outcome() == null);
    }

    boolean countsTerritory() {
        return variant.counting() == Counting.TERRITORY;
    }

    /** Whether the rules count every stone on the board as alive. */
    boolean liftsNothing() {
        return variant.ending() == Ending.FINAL_PASSES_ALL_ALIVE;
    }
}
