package org.goreferee.batch;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ValidateReply;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "One line of the reply: a name with a reply or a problem, or the summary.")
public record BatchValidateLine(
        @Schema(description = "The path in the archive, `game 3` of a collection, or `line 3` of NDJSON.") @Nullable
        String name,

        @Schema(description = "The game's number in its file or collection, from 1.") @Nullable
        Integer game,

        @Nullable ValidateReply reply,
        @Nullable Problem problem,
        @Nullable BatchSummary summary)
        implements BatchLine {}
