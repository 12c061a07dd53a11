package org.goreferee.api.reply;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Verdict;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "The reply of `/v1/replay`, and the count.")
public record ScoreReply(
        @JsonUnwrapped ReplayReply replay,

        @Schema(description = "Why `result` is null; null if there is a result.") @Nullable
        NoResultReply noResult,

        @Schema(
                description =
                        "Null in a capture variant, and when the replay stopped at a violation or skipped a move.")
        @Nullable
        CountReply score,

        @Schema(description = "With `include=groups`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        List<GroupReply> groups,

        @Schema(description = "With `include=opinion`, if the request or the record gives the dead stones.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        OpinionReply opinion,

        @Schema(description = "With `include=estimate`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        EstimateReply estimate,

        @Schema(description = "With `include=leads`: the estimated lead at the start, and after each move.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<BigDecimal> leads) {
    @Schema(name = "NoResult")
    public record NoResultReply(
            @Schema(
                    description =
                            "`no-count`, `no-moves`, `disputed`, `unfinished`, `komi-unknown`, `rules-unknown`, `record-doubtful`, `unclear` or `played-out`.")
            String code,

            String message) {}

    public static ScoreReply of(Verdict verdict, Included extras, Notation notation) {
        Included.OfCount ofCount = Objects.requireNonNull(extras.ofCount());
        return new ScoreReply(
                ReplayReply.of(
                        verdict.replay(),
                        verdict.result().orElse(null),
                        verdict.winner().orElse(null),
                        extras,
                        notation),
                verdict.noResult()
                        .map(reason -> new NoResultReply(
                                reason.id(), notation.language().describe(reason)))
                        .orElse(null),
                verdict.count().map(count -> CountReply.of(count, notation)).orElse(null),
                Mapped.listOrNull(ofCount.groups(), group -> GroupReply.of(group, notation)),
                ofCount.opinion() == null ? null : OpinionReply.of(ofCount.opinion(), notation),
                ofCount.estimate() == null ? null : EstimateReply.of(ofCount.estimate()),
                Mapped.listOrNull(ofCount.leads(), EstimateReply::decimal));
    }
}
