package org.goreferee.batch;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ValidateReply;
import org.jspecify.annotations.Nullable;

/**
 * One line of the report of a cleaning. Users store the report, so no field may change its meaning.
 *
 * @param path where the file now is
 * @param reply the verdict on the file as it was sent
 * @param duplicates the games that were left out of it
 * @param addedResults the results that were written into it
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BatchCleanLine(
        String name,
        @Nullable Integer game,
        Action action,
        @Nullable String path,
        @Nullable ValidateReply reply,
        @Nullable Problem problem,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Duplicate> duplicates,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<AddedResult> addedResults)
        implements BatchLine {

    /** A file that was not judged. */
    BatchCleanLine(
            String name, @Nullable Integer game, Action action, @Nullable String path, @Nullable Problem problem) {
        this(name, game, action, path, null, problem, List.of(), List.of());
    }

    /** What became of a file. docs/archives.md explains each. */
    public enum Action {
        UNCHANGED,
        REPAIRED,
        CONVERTED,
        AMENDED,
        COPIED,
        COPIED_IN_PART,
        LEFT_OUT
    }

    /** A game of this file, and the name and game of the copy that was kept. All are numbered as they came in. */
    public record Duplicate(int game, String keptName, int keptGame) {}

    public record AddedResult(int game, String result) {}
}
