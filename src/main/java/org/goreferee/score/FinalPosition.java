package org.goreferee.score;

import org.goreferee.Color;
import org.goreferee.Position;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Variant.Counting;
import org.goreferee.Variant.Ending;
import org.goreferee.rules.LiveGame;
import org.jspecify.annotations.Nullable;

/**
 * All that a count may look at. The recorded result and territory marks are not part of it.
 *
 * @param stopped whether the last moves are the passes that stop play
 * @param firstToPass who has the button, where the rules have one; null if nobody has passed
 */
public record FinalPosition(
        Position position,
        Color toPlay,
        Prisoners prisoners,
        Rules rules,
        Quarters komi,
        int handicap,
        boolean stopped,
        @Nullable Color firstToPass) {
    public static FinalPosition of(LiveGame state, Quarters komi, int handicap) {
        return new FinalPosition(
                state.position(),
                state.toPlay(),
                state.prisoners(),
                state.rules(),
                komi,
                handicap,
                state.hasStopped(),
                state.firstToPass());
    }

    boolean countsTerritory() {
        return rules.counting() == Counting.TERRITORY;
    }

    /** Whether the rules count every stone on the board as alive. */
    boolean liftsNothing() {
        return rules.variant().ending() == Ending.FINAL_PASSES_ALL_ALIVE;
    }
}
