package org.goreferee.batch;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "The last line of every batch. A reply without it was cut off.")
public record BatchSummary(
        @Schema(description = "False if a limit or damage stopped the batch; the line before says which.")
        boolean complete,

        @Schema(description = "Files, games of a collection, or NDJSON requests that were taken up.")
        int files,

        @Schema(description = "Games in the replies.") long games,

        @Schema(description = "Entries and games that got a problem instead of a reply.")
        long failed,

        @Schema(description = "Folders, and entries that are no game files.")
        int skipped,

        @Schema(description = "Games whose `legal` is false.")
        long illegal,

        @Schema(description = "From `validate`: files whose `valid` is true.") @Nullable
        Long valid,

        @Schema(description = "From `score`: games whose `matchesRecord` is false.") @Nullable
        Long differing,

        @Schema(description = "From `score`: games whose `settled` is false.") @Nullable
        Long unsettled,

        @Schema(description = "From `clean`: SGF files that were written anew.") @Nullable
        Long repaired,

        @Schema(description = "From `clean`: files of other formats that became SGF.") @Nullable
        Long converted,

        @Schema(description = "From `clean` with `dropDuplicates`: games that were left out.") @Nullable
        Long duplicates,

        @Schema(description = "From `clean` with `addResults`: games that gained a result.") @Nullable
        Long addedResults,

        @Schema(description = "The names of the first 1,000 skipped files, without folders and what macOS adds.")
        List<String> skippedFiles) {}
