package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Coordinates;
import org.goreferee.DiagramOptions;
import org.goreferee.DiagramOptions.Crop;
import org.goreferee.DiagramOptions.Shown;
import org.goreferee.Point;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** The fields that say what a diagram shows. */
@RegisterForReflection
@Schema
public record DrawingFields(
        @Schema(
                description =
                        "What to draw besides the stones: `numbers`, `territory`, `dead`, `doubts`, `marks`, `labels`, `ownership`, `key-points`.")
        @Nullable
        List<Shown> show,

        @Schema(
                description = "Numbers the stones from this move on, as `show=numbers` does from move 1.",
                minimum = "1")
        @Nullable
        Integer numbersFrom,

        @Schema(description = LineFields.UNTIL_NODE, minimum = "0") @Nullable
        Integer untilNode,

        @Schema(
                description =
                        "Draws a part of the board: `view` (the file's `VW`), `auto` (that, or else around the stones), or two corners such as `A1:K10`.")
        @Nullable
        String crop) {

    /** The size is that of the board that the corners of a crop are named on. */
    public DiagramOptions options(Coordinates coordinates, BoardSize size) {
        DiagramOptions options = numbersFrom == null ? shown() : shown().withNumbersFrom(numbersFrom);
        if (crop == null) {
            return options;
        }
        return switch (crop) {
            case "view" -> options.withCrop(Crop.VIEW);
            case "auto" -> options.withCrop(Crop.AUTO);
            default -> options.withCrop(rectangle(crop, coordinates, size));
        };
    }

    DiagramOptions shown() {
        return DiagramOptions.defaults().showing(show == null ? new Shown[0] : show.toArray(Shown[]::new));
    }

    private static Rectangle rectangle(String crop, Coordinates coordinates, BoardSize size) {
        int colon = crop.indexOf(':');
        Point first =
                colon < 0 ? null : coordinates.parse(crop.substring(0, colon).strip(), size);
        Point second = coordinates.parse(crop.substring(colon + 1).strip(), size);
        if (first == null || second == null || !size.contains(first) || !size.contains(second)) {
            Rectangle whole = Rectangle.of(size);
            throw ProblemException.invalid(
                    "/crop",
                    "crop must be view, auto, or two corners on the board such as "
                            + coordinates.format(whole.topLeft(), size) + ":"
                            + coordinates.format(whole.bottomRight(), size) + ", not \"" + Excerpt.clipped(crop)
                            + "\".");
        }
        return Rectangle.around(List.of(first, second));
    }
}
