package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Code;
import org.goreferee.GameOptions;
import org.jspecify.annotations.Nullable;

/** The fields of a cleaning. */
@RegisterForReflection
@Schema
public record CleanFields(
        @Schema(description = ExtraFields.IGNORE) @Nullable List<Code> ignore,

        @Schema(description = "Whether warnings too make the file invalid. Default: false.") @Nullable
        Boolean strict) {

    GameOptions addTo(GameOptions options) {
        return new CheckFields(null, ignore, strict).addTo(options);
    }
}
