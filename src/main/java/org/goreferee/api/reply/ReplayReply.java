package org.goreferee.api.reply;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.GameFile;
import org.goreferee.GameFile.Format;
import org.goreferee.GameInfo;
import org.goreferee.GameResult;
import org.goreferee.GameState;
import org.goreferee.Hint;
import org.goreferee.Move.Capture;
import org.goreferee.Position.Chain;
import org.goreferee.Replay;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Sgf;
import org.goreferee.api.request.GameInformation;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "Whether a game is legal, and where it stands.")
public record ReplayReply(
        SettingsReply settings,
        boolean legal,
        List<ViolationReply> violations,

        @Schema(description = "How many moves were played, passes included.")
        int moveCount,

        @Schema(description = "`playing`, `stopped` (two passes; play may resume) or `finished`.")
        String status,

        @Schema(description = "What play itself decided.") @Nullable
        OutcomeReply outcome,

        @Schema(
                description =
                        "The result to store, which is right or null: the outcome, else a recorded result that is no count, else a count that is beyond doubt or that the record confirms.")
        @Nullable
        String result,

        @Schema(
                description =
                        "The winner of `result`. A score also gives one without a result, if nothing in doubt could change it.")
        @Nullable
        Color winner,

        List<CaptureReply> captures,
        PositionReply position,

        @Schema(description = "Null for a move list.") @Nullable
        RecordReply record,

        List<DiagnosticReply> diagnostics,

        @Schema(description = "How many diagnostics of each code are not listed, past the first 100.")
        Map<String, Integer> omitted,

        @Schema(description = "With `include=moves`: the moves played.") @JsonInclude(NON_NULL) @Nullable
        List<MoveReply> moves,

        @Schema(description = "With `include=legalMoves`: the points open to the player to move, without `pass`.")
        @JsonInclude(NON_NULL)
        @Nullable
        List<String> legalMoves,

        @Schema(description = "With `include=chains`.") @JsonInclude(NON_NULL) @Nullable
        List<ChainReply> chains,

        @Schema(description = "With `include=hints`: best first.") @JsonInclude(NON_NULL) @Nullable
        List<HintReply> hints,

        @Schema(description = "With `include=suggestion`, unless the game is over.") @JsonInclude(NON_NULL) @Nullable
        SuggestionReply suggestion,

        @Schema(description = "With `include=nodes`: the nodes of the line played, from the root.")
        @JsonInclude(NON_NULL)
        @Nullable
        List<NodeReply> nodes,

        @Schema(description = "With `include=sgf`: the game as clean FF[4].", implementation = String.class)
        @JsonInclude(NON_NULL)
        @Nullable
        Sgf sgf) {

    @Schema(name = "Outcome")
    public record OutcomeReply(
            Color winner,

            @Schema(description = "`captures`, `no-legal-move` or `resignation`.")
            String reason) {}

    @Schema(
            name = "Capture",
            description = "The stones that one move took. After a suicide, `by` is the mover's opponent.")
    public record CaptureReply(int move, Color by, String point, List<String> stones) {
        static CaptureReply of(Capture capture, Notation notation) {
            return new CaptureReply(
                    capture.move(), capture.by(), notation.point(capture.point()), notation.points(capture.stones()));
        }
    }

    @Schema(name = "GameRecord", description = "What the file claims.")
    public record RecordReply(
            @Nullable String black,
            @Nullable String white,
            @Nullable String result,
            @Nullable String date,
            Format format,
            String charset,
            int gameCount,

            @Schema(description = "With `include=info`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            GameInformation info) {
        static RecordReply of(GameInfo info, GameFile file, boolean withInfo) {
            return new RecordReply(
                    info.black(),
                    info.white(),
                    Objects.toString(info.result(), null),
                    info.date(),
                    file.format(),
                    file.charset(),
                    file.gameCount(),
                    withInfo ? GameInformation.of(info) : null);
        }
    }

    @Schema(name = "Move")
    public record MoveReply(
            int move,
            Color color,
            @Schema(description = "A point or `pass`.") String point) {
        static MoveReply of(PlayedMove played, Notation notation) {
            return new MoveReply(
                    played.number(),
                    played.move().color(),
                    notation.pointOrPass(played.move().point()));
        }
    }

    @Schema(name = "Chain")
    public record ChainReply(Color color, List<String> stones, List<String> liberties) {
        static ChainReply of(Chain chain, Notation notation) {
            return new ChainReply(chain.color(), notation.points(chain.stones()), notation.points(chain.liberties()));
        }
    }

    @Schema(
            name = "Hint",
            description =
                    "A legal move worth a beginner's attention, and the stones that it captures, saves or threatens.")
    public record HintReply(
            @Schema(
                    description =
                            "`capture`, `escape`, `double-atari` or `atari`; from a score also `save-group` or `kill-group`.")
            String code,

            String point,
            List<String> stones,
            String message) {
        static HintReply of(Hint hint, Notation notation) {
            return new HintReply(
                    hint.tactic().id(),
                    notation.point(hint.point()),
                    notation.points(hint.stones()),
                    notation.language().describe(hint, notation.size()));
        }
    }

    public static ReplayReply of(Replay replay, Included extras, Notation notation) {
        GameResult result = replay.result().orElse(null);
        return of(replay, result, result == null ? null : result.winner(), extras, notation);
    }

    static ReplayReply of(
            Replay replay, @Nullable GameResult result, @Nullable Color winner, Included extras, Notation notation) {
        GameState state = extras.state();
        return new ReplayReply(
                SettingsReply.of(replay.settings()),
                replay.legal(),
                Mapped.list(replay.violations(), violation -> ViolationReply.of(violation, notation)),
                state.moveCount(),
                state.status().id(),
                state.outcome()
                        .map(outcome -> new OutcomeReply(
                                outcome.winner(), outcome.reason().id()))
                        .orElse(null),
                Objects.toString(result, null),
                winner,
                Mapped.list(replay.captures(), capture -> CaptureReply.of(capture, notation)),
                PositionReply.of(state, notation),
                replay.game()
                        .file()
                        .map(file -> RecordReply.of(replay.info(), file, extras.info()))
                        .orElse(null),
                DiagnosticReply.of(replay.diagnostics(), notation.language()),
                DiagnosticReply.omitted(replay.omitted()),
                Mapped.listOrNull(extras.moves(), played -> MoveReply.of(played, notation)),
                Mapped.listOrNull(extras.legalMoves(), notation::point),
                Mapped.listOrNull(extras.chains(), chain -> ChainReply.of(chain, notation)),
                Mapped.listOrNull(extras.hints(), hint -> HintReply.of(hint, notation)),
                extras.suggestion() == null ? null : SuggestionReply.of(extras.suggestion(), notation),
                Mapped.listOrNull(extras.nodes(), node -> NodeReply.of(node, notation)),
                extras.sgf());
    }
}
