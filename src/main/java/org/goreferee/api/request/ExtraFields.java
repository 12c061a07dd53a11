package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Code;
import org.goreferee.GameOptions;
import org.goreferee.Suggestion.Level;
import org.jspecify.annotations.Nullable;

/** The fields that add to the reply of a replay or a score, or leave something out of it. */
@RegisterForReflection
@Schema
public record ExtraFields(
        @Schema(description = ExtraFields.INCLUDE) @Nullable List<Include> include,
        @Schema(description = ExtraFields.IGNORE) @Nullable List<Code> ignore,

        @Schema(description = "How well `include=suggestion` plays. Default: `strong`.") @Nullable
        Level level,

        @Schema(description = LineFields.UNTIL_NODE, minimum = "0") @Nullable
        Integer untilNode) {

    static final String INCLUDE = "Extras, each a top-level field of the reply.";
    static final String IGNORE = "Diagnostic codes to leave out, of the list and of `valid`.";

    public boolean includes(Include extra) {
        return include != null && include.contains(extra);
    }

    GameOptions addTo(GameOptions options) {
        return new OptionsDraft(options)
                .set(ignore, (given, codes) -> given.withIgnored(Set.copyOf(codes)))
                .set(untilNode, GameOptions::withUntilNode)
                .options();
    }
}
