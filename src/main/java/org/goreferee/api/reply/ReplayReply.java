package org.goreferee.api.reply;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.GameFile.Format;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Hint;
import org.goreferee.api.request.GameInformation;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Include;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.i18n.Messages;
import org.goreferee.record.GameRecord;
import org.goreferee.record.LineNodes;
import org.goreferee.record.RecordFile;
import org.goreferee.record.RecordInfo;
import org.goreferee.referee.JudgedGameWriter;
import org.goreferee.referee.ReplayResult;
import org.goreferee.rules.Hints;
import org.goreferee.rules.LiveGame;
import org.goreferee.sgf.SgfText;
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
                        "The result to store: the outcome, else a recorded resignation, time loss, forfeit or void game, else a count that is settled or rests on agreed stones, else null.")
        @Nullable
        String result,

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
        SgfText sgf) {

    @Schema(name = "Outcome")
    public record OutcomeReply(
            Color winner,

            @Schema(description = "`captures`, `no-legal-move` or `resignation`.")
            String reason) {}

    @Schema(
            name = "Capture",
            description = "The stones that one move took. After a suicide, `by` is the mover's opponent.")
    public record CaptureReply(int move, Color by, String point, List<String> stones) {}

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
        static RecordReply of(RecordInfo info, RecordFile file, boolean withInfo) {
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
            @Schema(description = "A point or `pass`.") String point) {}

    @Schema(name = "Chain")
    public record ChainReply(Color color, List<String> stones, List<String> liberties) {}

    @Schema(
            name = "Hint",
            description =
                    "A legal move worth a beginner's attention, and the stones that it captures, saves or threatens.")
    public record HintReply(
            @Schema(description = "`capture`, `escape`, `double-atari` or `atari`.")
            String code,

            String point,
            List<String> stones,
            String message) {
        static HintReply of(Hint hint, Notation notation, Messages wording) {
            String point = notation.point(hint.point());
            return new HintReply(
                    hint.tactic().id(), point, notation.points(hint.stones()), wording.hint(hint, notation::point));
        }
    }

    public static ReplayReply of(ReplayResult play, GameRequest request, Messages wording) {
        return of(
                play,
                play.result(),
                request.includes(Include.SGF) ? JudgedGameWriter.write(play) : null,
                request,
                wording);
    }

    static ReplayReply of(
            ReplayResult play,
            @Nullable GameResult result,
            @Nullable SgfText sgf,
            GameRequest request,
            Messages wording) {
        LiveGame replay = play.state();
        Notation notation = Notation.of(play);
        Outcome outcome = play.outcome();
        Diagnostics diagnostics = play.diagnostics().without(request.ignored());
        GameRecord.Origin origin = play.game().origin();
        return new ReplayReply(
                SettingsReply.of(play.settings()),
                play.violations().isEmpty(),
                Mapped.list(play.violations(), violation -> ViolationReply.of(violation, notation, wording)),
                replay.moveCount(),
                replay.status().id(),
                outcome == null
                        ? null
                        : new OutcomeReply(outcome.winner(), outcome.reason().id()),
                Objects.toString(result, null),
                Mapped.list(
                        play.captures(),
                        capture -> new CaptureReply(
                                capture.move(),
                                capture.by(),
                                notation.point(capture.point()),
                                notation.points(capture.stones()))),
                PositionReply.of(replay, notation),
                origin == null
                        ? null
                        : RecordReply.of(play.game().info(), origin.file(), request.includes(Include.INFO)),
                DiagnosticReply.of(diagnostics, wording),
                DiagnosticReply.omitted(diagnostics.omitted()),
                request.includes(Include.MOVES)
                        ? Mapped.list(
                                play.moves(),
                                played -> new MoveReply(
                                        played.number(),
                                        played.move().color(),
                                        notation.pointOrPass(played.move().point())))
                        : null,
                request.includes(Include.LEGAL_MOVES) ? notation.points(replay.legalMoves()) : null,
                request.includes(Include.CHAINS)
                        ? Mapped.list(
                                replay.chains(),
                                chain -> new ChainReply(
                                        chain.color(),
                                        notation.points(chain.stones()),
                                        notation.points(chain.liberties())))
                        : null,
                request.includes(Include.HINTS)
                        ? Mapped.list(Hints.of(replay), hint -> HintReply.of(hint, notation, wording))
                        : null,
                request.includes(Include.SUGGESTION)
                        ? SuggestionReply.of(replay, request.level(), notation, wording)
                        : null,
                request.includes(Include.NODES)
                        ? Mapped.list(
                                LineNodes.of(play.game(), replay.moveNumber()), node -> NodeReply.of(node, notation))
                        : null,
                sgf);
    }
}
