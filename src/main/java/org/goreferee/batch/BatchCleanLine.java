package org.goreferee.batch;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ValidateReply;
import org.jspecify.annotations.Nullable;

/**
 * One line of the report of a cleaning.
 *
 * @param path where the file now is
 * @param reply the verdict on the file as it was sent
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BatchCleanLine(
        @Nullable String name,
        @Nullable Integer game,
        @Nullable Action action,
        @Nullable String path,
        @Nullable ValidateReply reply,
        @Nullable Problem problem,
        @Nullable BatchSummary summary)
        implements BatchLine {

    /** What became of a file. */
    @RegisterForReflection
    public enum Action {
        /** SGF that is sound, or whose faults no rewriting can mend. */
        UNCHANGED,
        REPAIRED,
        CONVERTED,
        /** No game could be read from it. */
        COPIED,
        /** As far as a damaged archive held it. */
        COPIED_IN_PART,
        /** A link, or a hidden folder. */
        LEFT_OUT
    }
}
