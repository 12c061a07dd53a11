package org.goreferee.record;

import java.util.List;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Named;
import org.goreferee.Point;
import org.jspecify.annotations.Nullable;

/**
 * What a commentator added to one node. It changes no verdict.
 *
 * @param view the part of the board to show from this node on; null leaves it as it was
 */
public record Annotation(
        @Nullable String name,
        @Nullable String comment,
        List<MarkedPoint> marks,
        List<Label> labels,
        List<Stroke> strokes,
        @Nullable Rectangle view) {

    public static final Annotation NONE = new Annotation(null, null, List.of(), List.of(), List.of(), null);

    /** The signs that a record can put on a point. */
    public enum MarkShape implements Named {
        TRIANGLE,
        SQUARE,
        CIRCLE,
        CROSS,
        SELECTED
    }

    public record MarkedPoint(Point point, MarkShape shape) {}

    public record Label(Point point, String text) {}

    public Annotation {
        marks = List.copyOf(marks);
        labels = List.copyOf(labels);
        strokes = List.copyOf(strokes);
    }

    public static Annotation named(@Nullable String name) {
        return name == null ? NONE : new Annotation(name, null, List.of(), List.of(), List.of(), null);
    }
}
