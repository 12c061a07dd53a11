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
        Boolean strict,

        @Schema(
                description =
                        "Whether to keep only the fullest copy of each game, and report the others. Default: false.")
        @Nullable
        Boolean dropDuplicates,

        @Schema(
                description =
                        "Whether to score each game that has no result, and write the result if it is not in doubt. Default: false.")
        @Nullable
        Boolean addResults) {

    public boolean dropsDuplicates() {
        return Boolean.TRUE.equals(dropDuplicates);
    }

    public boolean addsResults() {
        return Boolean.TRUE.equals(addResults);
    }

    GameOptions addTo(GameOptions options) {
        return new CheckFields(null, ignore, strict).addTo(options);
    }
}
