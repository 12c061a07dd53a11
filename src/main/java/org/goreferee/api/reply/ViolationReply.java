package org.goreferee.api.reply;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Violation;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Violation", description = "An illegal move.")
public record ViolationReply(
        @Schema(
                description =
                        "The first that applies of `game-over`, `out-of-turn`, `pass-not-allowed`, `off-board`, `occupied`, `suicide`, `ko` and `superko`.")
        String code,

        @Schema(description = "From 1, passes included.") int move,
        Color color,

        @Schema(description = "A point, `pass` or `resign`.")
        String point,

        String message,
        @Schema(description = "Only from SGF.") @Nullable Integer line,
        @Nullable Integer column,

        @Schema(description = "For a repetition: the move after which that board stood before; 0 is the start.")
        @Nullable
        Integer repeatsMove) {

    static ViolationReply of(Violation violation, Notation notation) {

        String code = violation.code().id();
        String point = violation.resignation() ? "resign" : notation.pointOrPass(violation.point());
        Place place = violation.place();
        return new ViolationReply(
                code,
                violation.move(),
                violation.color(),
                point,
                notation.language().describe(violation, notation.size()),
                place == null ? null : place.line(),
                place == null ? null : place.column(),
                violation.repeatsMove());
    }
}
