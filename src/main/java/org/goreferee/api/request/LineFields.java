package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.GameOptions.OnIllegal;
import org.jspecify.annotations.Nullable;

/** The fields that choose the line to play, and where it stops. */
@RegisterForReflection
@Schema
public record LineFields(
        @Schema(description = "Which child to take at each fork, from 1. Past the end of the list, the first.")
        @Nullable
        List<Integer> path,

        @Schema(description = "Play this many moves, and stop just before the next.", minimum = "0") @Nullable
        Integer untilMove,

        @Schema(
                description =
                        "`continue` reports every violation, skips `off-board` and `occupied` moves, and plays the others anyway. Default: `stop`.")
        @Nullable
        OnIllegal onIllegal) {

    static final String UNTIL_NODE =
            "Stops at the node with this index in `include=nodes`, from 0. Not with `untilMove`.";
}
