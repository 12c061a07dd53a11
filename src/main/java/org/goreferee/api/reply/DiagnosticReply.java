package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Language;
import org.goreferee.api.request.WireNames;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Diagnostic", description = "Something wrong or worth knowing in a file, and its place.")
public record DiagnosticReply(
        @Schema(description = "`error`, `warning` or `info`.")
        String severity,

        @Schema(description = "Stable, and never translated.")
        String code,

        String message,

        @Schema(description = "From 1; null outside any game.") @Nullable
        Integer game,

        @Schema(description = "The child taken at each fork on the way, from 1; empty on the main line.")
        List<Integer> path,

        @Schema(description = "The number of the node's move; null if it has none.") @Nullable
        Integer move,

        @Schema(description = "From 1; null in a move list.") @Nullable
        Integer line,

        @Schema(description = "From 1, in Unicode code points.") @Nullable
        Integer column) {

    static List<DiagnosticReply> of(List<Diagnostic> diagnostics, Language language) {
        return Mapped.list(
                diagnostics,
                found -> new DiagnosticReply(
                        WireNames.of(found.severity()),
                        found.code().id(),
                        language.describe(found),
                        found.game(),
                        Objects.requireNonNullElse(found.path(), List.of()),
                        found.move(),
                        found.place() == null ? null : found.place().line(),
                        found.place() == null ? null : found.place().column()));
    }

    static Map<String, Integer> omitted(Map<Code, Integer> counts) {
        Map<String, Integer> omitted = new LinkedHashMap<>();
        counts.forEach((code, count) -> omitted.put(code.id(), count));
        return omitted;
    }
}
