package org.goreferee.record;

import java.util.List;
import java.util.Map;
import org.goreferee.Color;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Clock;
import org.jspecify.annotations.Nullable;

/** The short forms of an annotation that readers need. */
public final class Annotations {
    private Annotations() {}

    public static Annotation named(@Nullable String name) {
        return new Annotation(name, null, List.of(), List.of(), List.of(), null, Map.of(), List.of());
    }

    public static Annotation ofComment(@Nullable String comment) {
        return new Annotation(null, comment, List.of(), List.of(), List.of(), null, Map.of(), List.of());
    }

    /** What a move of a move list can carry: a comment, and the clock of the player who made it. */
    public static Annotation ofMove(Color mover, @Nullable String comment, @Nullable Clock clock) {
        Map<Color, Clock> clocks = clock == null ? Map.of() : Map.of(mover, clock);
        return new Annotation(null, comment, List.of(), List.of(), List.of(), null, clocks, List.of());
    }
}
