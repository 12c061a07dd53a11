package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Code;
import org.goreferee.GameOptions;
import org.jspecify.annotations.Nullable;

/** The fields of a validation. */
@RegisterForReflection
@Schema
public record CheckFields(
        @Schema(description = ExtraFields.INCLUDE) @Nullable List<Include> include,
        @Schema(description = ExtraFields.IGNORE) @Nullable List<Code> ignore,

        @Schema(description = "Whether warnings too make the file invalid. Default: false.") @Nullable
        Boolean strict) {

    public boolean includes(Include extra) {
        return include != null && include.contains(extra);
    }

    GameOptions addTo(GameOptions options) {
        return options.withIgnored(ignore == null ? Set.of() : Set.copyOf(ignore))
                .withStrict(Boolean.TRUE.equals(strict));
    }
}
