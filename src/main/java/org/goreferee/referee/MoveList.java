package org.goreferee.referee;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.GameInfo;
import org.goreferee.Node.Clock;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Step.Setup;
import org.goreferee.Variant.Placement;
import org.jspecify.annotations.Nullable;

/**
 * A game that was given as moves.
 *
 * @param setup the stones before the first move, and who makes it if that was said
 */
public record MoveList(
        BoardSize size, List<Turn> turns, Placement placement, Setup setup, Prisoners prisoners, GameInfo info) {
    /**
     * A stone, a pass or a resignation.
     *
     * @param color null for the player whose turn it is
     */
    public record Turn(
            @Nullable Color color,
            @Nullable Point point,
            boolean resigns,
            @Nullable String comment,
            @Nullable Clock clock) {
        public Turn(@Nullable Color color, @Nullable Point point, boolean resigns) {
            this(color, point, resigns, null, null);
        }
    }
}
