package org.goreferee.api.reply;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize;
import org.goreferee.GameFile.Format;
import org.goreferee.GameInfo;
import org.goreferee.Language;
import org.goreferee.Sgf;
import org.goreferee.Validation;
import org.goreferee.Validation.GameSummary;
import org.goreferee.api.request.GameInformation;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "The verdict on a file.")
public record ValidateReply(
        @Schema(description = "Whether no variation of any game has an error; with `strict`, nor a warning.")
        boolean valid,

        Format format,

        @Schema(description = "The encoding that the file was read in.")
        String charset,

        List<GameReply> games,
        @Schema(description = "In file order.") List<DiagnosticReply> diagnostics,

        @Schema(description = "How many diagnostics of each code are not listed, past the first 100.")
        Map<String, Integer> omitted,

        @Schema(
                description = "With `include=sgf`: the file as clean FF[4], with the repairs applied.",
                implementation = String.class)
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Sgf sgf) {

    @Schema(name = "GameSummary", description = "One game, with its values normalised.")
    public record GameReply(
            int game,
            String variant,

            @Schema(description = "Null if the game is not Go, or its size is unusable.") @Nullable
            Integer width,

            @Nullable Integer height,
            BigDecimal komi,
            int handicap,
            @Nullable String black,
            @Nullable String white,
            @Nullable String result,
            @Nullable String date,

            @Schema(description = "The whole main line as recorded.")
            int moveCount,

            @Schema(description = "Whether the main line is whole and legal.")
            boolean legal,

            @Schema(description = "Equal for the same game under rotation and mirroring; null without a stone.")
            @Nullable
            String fingerprint,

            @Schema(
                    description =
                            "Six moves from the 20th to the 71st, equal under rotation and mirroring; null for a shorter game.")
            @Nullable
            String signature,

            @Schema(description = "With `include=info`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            GameInformation info) {

        static GameReply of(GameSummary game, boolean withInfo) {
            GameInfo info = game.info();
            BoardSize size = game.size();
            return new GameReply(
                    game.game(),
                    game.variant().id(),
                    size == null ? null : size.width(),
                    size == null ? null : size.height(),
                    game.komi().decimal(),
                    info.handicap(),
                    info.black(),
                    info.white(),
                    Objects.toString(info.result(), null),
                    info.date(),
                    game.moveCount(),
                    game.legal(),
                    game.fingerprint(),
                    game.signature(),
                    withInfo ? GameInformation.of(info) : null);
        }
    }

    public static ValidateReply of(Validation validation, @Nullable Sgf sgf, boolean withInfo, Language wording) {
        return new ValidateReply(
                validation.valid(),
                validation.format(),
                validation.charset(),
                Mapped.list(validation.games(), game -> GameReply.of(game, withInfo)),
                DiagnosticReply.of(validation.diagnostics(), wording),
                DiagnosticReply.omitted(validation.omitted()),
                sgf);
    }
}
