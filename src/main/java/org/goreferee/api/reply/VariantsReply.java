package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Language;
import org.goreferee.Variant;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "What this service offers.")
public record VariantsReply(
        List<VariantReply> variants,
        @Schema(description = "BCP 47 tags.") List<String> locales,
        LimitsReply limits) {

    @Schema(name = "VariantSummary")
    public record VariantReply(
            String id,
            String title,
            String ko,
            String suicide,

            @Schema(description = "`territory`, `area`, or `none` in a capture variant.")
            String counting,

            BigDecimal komi,
            BigDecimal handicapKomi,

            @Schema(description = "The captured stones that win; null where the game is counted.") @Nullable
            Integer captureTarget) {

        public static VariantReply of(Variant variant, Language wording) {
            return new VariantReply(
                    variant.id(),
                    wording.title(variant),
                    variant.ko().id(),
                    variant.suicide().id(),
                    variant.counting().id(),
                    variant.komi().decimal(),
                    variant.handicapKomi().decimal(),
                    variant.isCaptureGame() ? variant.captureTarget() : null);
        }
    }

    @Schema(name = "Limits", description = "The largest inputs. Past one, the answer is 413 with its name.")
    public record LimitsReply(
            @Schema(description = "Bytes in one file or JSON request.")
            long fileBytes,

            @Schema(description = "Nodes in one file, at any depth.")
            int fileNodes,

            @Schema(description = "Moves in one line of play.")
            int lineMoves,

            @Schema(description = "Properties in one node.") int nodeProperties,

            @Schema(description = "Points set up in one file.")
            int setupPoints,

            @Schema(description = "Points set up in one line after its first fork, for `validate`.")
            int variationSetup,

            @Schema(description = "Points changed by captures and setup in one file, for `validate`.")
            int boardWork,

            @Schema(description = "Nodes, branches, marks and labels in one line, where they are asked for.")
            int lineAnnotations,

            @Schema(description = "Bytes of comments, names and labels in such a line.")
            int lineText,

            @Schema(description = "Bytes sent in one batch.")
            long batchBytes,

            @Schema(description = "Bytes unpacked from one batch.")
            long batchUnpackedBytes,

            @Schema(description = "Files in one batch.") int batchFiles,

            @Schema(
                    description =
                            "Points in all positions of `include=leads`: the board's area times the moves and one.")
            int leadPoints) {}
}
