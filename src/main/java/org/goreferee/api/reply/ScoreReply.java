package org.goreferee.api.reply;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Include;
import org.goreferee.i18n.Messages;
import org.goreferee.life.ChainGroup;
import org.goreferee.referee.FoundCount;
import org.goreferee.referee.JudgedGameWriter;
import org.goreferee.referee.ScoreResult;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "The reply of `/v1/replay`, and the count.")
public record ScoreReply(
        @JsonUnwrapped ReplayReply replay,

        @Schema(
                description =
                        "Null in a capture variant, and when the replay stopped at a violation or skipped a move.")
        @Nullable
        CountReply score,

        @Schema(description = "With `include=groups`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        List<GroupReply> groups) {

    @Schema(name = "Group", description = "Chains of one colour that share one fate.")
    public record GroupReply(
            Color color,
            List<String> stones,

            @Schema(description = "`alive`, `dead`, `seki` or `unclear`.")
            String status,

            @Schema(description = "What decided the status, such as `two-eyes` or `captured-by-reading`.")
            String reason) {}

    public static ScoreReply of(ScoreResult scored, GameRequest request, Messages wording) {
        Notation notation = Notation.of(scored.replay());
        FoundCount count = scored.count();
        List<ChainGroup> groups = count == null ? List.of() : count.score().groups();
        return new ScoreReply(
                ReplayReply.of(
                        scored.replay(),
                        scored.result(),
                        request.includes(Include.SGF) ? JudgedGameWriter.write(scored) : null,
                        request,
                        wording),
                count == null ? null : CountReply.of(count, notation),
                request.includes(Include.GROUPS)
                        ? Mapped.list(
                                groups,
                                group -> new GroupReply(
                                        group.color(),
                                        notation.points(group.stones()),
                                        group.status().id(),
                                        group.reason().id()))
                        : null);
    }
}
