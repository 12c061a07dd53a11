package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Count.Teire;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.ScoreOptions.Removal;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.goreferee.Variant.Placement;
import org.jspecify.annotations.Nullable;

/** Every field that a request can have, from the query or the JSON body. {@link GameRoute} says which route takes which. */
@RegisterForReflection
@Schema(description = "Every field of a request.")
public record GameRequest(
        @Schema(description = "The text of an SGF file. Send either this or `moves`.") @Nullable
        String sgf,

        @Schema(
                description =
                        "Each a point, `pass` or a final `resign`, with an optional colour in front (`W D4`); otherwise colours alternate. KataGo's pairs and the items of `include=moves` are taken too. An empty list is a bare position.")
        @Nullable
        List<String> moves,

        @Schema(description = "The rule set. Default: the file's `RU`, then `defaultVariant`, then `japanese`.")
        @Nullable
        Variant variant,

        @Schema(description = "Overrides the variant's repetition rule. Capture variants always use `positional`.")
        @Nullable
        KoRule ko,

        @Schema(description = "Overrides whether a chain of two or more stones may take its own last liberty.")
        @Nullable
        Suicide suicide,

        @Schema(description = "Overrides how many captured stones win a capture variant.")
        @Min(value = 1, message = AT_LEAST)
        @Nullable
        Integer captureTarget,

        @Schema(description = "Overrides what White gets for handicap stones under area counting.") @Nullable
        Compensation compensation,

        @Schema(
                description =
                        "Overrides which surrounded points do not count: `none`, the eyes in a `seki`, or `all`, which besides costs each living group two points.")
        @Nullable
        Tax tax,

        @Schema(
                description =
                        "Under area counting, whether the first to pass gets half a point, by a pass that does not count towards the end.")
        @Nullable
        Boolean button,

        @Schema(description = "The side of a square board, for a move list. Default: 19.")
        @Min(value = BoardSize.MIN, message = SIDE)
        @Max(value = BoardSize.MAX, message = SIDE)
        @Nullable
        Integer size,

        @Schema(description = "With `height`, in place of `size`.")
        @Min(value = BoardSize.MIN, message = SIDE)
        @Max(value = BoardSize.MAX, message = SIDE)
        @Nullable
        Integer width,

        @Schema(description = "With `width`, in place of `size`.")
        @Min(value = BoardSize.MIN, message = SIDE)
        @Max(value = BoardSize.MAX, message = SIDE)
        @Nullable
        Integer height,

        @Schema(
                description =
                        "Any multiple of 0.25, negative too. Default: the file's `KM`, then `defaultKomi`, then 0 for SGF and the variant's for a move list.")
        @Min(value = -MAX_POINTS, message = AT_LEAST)
        @Max(value = MAX_POINTS, message = AT_MOST)
        @Nullable
        BigDecimal komi,

        @Schema(description = "The rule set for a file without a known `RU`.") @Nullable
        Variant defaultVariant,

        @Schema(description = "The komi for a file without `KM`.")
        @Min(value = -MAX_POINTS, message = AT_LEAST)
        @Max(value = MAX_POINTS, message = AT_MOST)
        @Nullable
        BigDecimal defaultKomi,

        @Schema(
                description =
                        "Alone it places the fixed stones; with `setup.black` it only drives komi, turn and compensation. 1 means no stone, Black first and the handicap komi.")
        @Min(value = 0, message = AT_LEAST)
        @Max(value = BoardSize.MAX * BoardSize.MAX, message = AT_MOST)
        @Nullable
        Integer handicap,

        @Schema(description = "With `free`, the first `handicap` moves of a move list are Black's. Default: `fixed`.")
        @Nullable
        Placement placement,

        @Schema(description = "The stones on the board before a move list.") @Valid @Nullable
        SetupStones setup,

        @Schema(
                description =
                        "Who makes the first move of a move list. Default: Black, or White after handicap stones.")
        @Nullable
        Color firstPlayer,

        @Schema(description = "The stones that each player has taken before a move list.") @Valid @Nullable
        StartingPrisoners prisoners,

        @Schema(description = "Names, date and result of a move list, to be stored with it.") @Valid @Nullable
        GameInformation info,

        @Schema(
                description =
                        "Which game of a collection, from 1. Default: the first; all for `validate` and in a batch.")
        @Min(value = 1, message = FROM_ONE)
        @Nullable
        Integer game,

        @Schema(description = "Which child to take at each fork, from 1. Past the end of the list, the first.")
        @Nullable
        List<Integer> path,

        @Schema(description = "Play this many moves, and stop just before the next.")
        @Min(value = 0, message = AT_LEAST)
        @Nullable
        Integer untilMove,

        @Schema(description = "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default: detected.") @Nullable
        String charset,

        @Schema(
                description =
                        "`continue` reports every violation, skips `off-board` and `occupied` moves, and plays the others anyway. Default: `stop`.")
        @Nullable
        OnIllegal onIllegal,

        @Schema(
                description =
                        "The players' agreed dead stones, final even when empty. One stone marks its chain. Leave it out to have them found.")
        @Nullable
        List<String> deadStones,

        @Schema(
                description =
                        "`record`: stones under the opponent's `TB` or `TW` are dead. `auto`: find them. Default: `record` where the node reached has marks.")
        @Nullable
        Removal removal,

        @Schema(
                description =
                        "Which of a player's own points territory counting leaves out. Default: `all` where the dead stones are found and the last move is no pass, else `false-eyes`.")
        @Nullable
        Teire teire,

        @Schema(description = "Extras, each a top-level field of the reply.") @Nullable
        List<Include> include,

        @Schema(description = "How well `include=suggestion` plays. Default: `strong`.") @Nullable
        Level level,

        @Schema(description = "How points are written, in the request and the reply. Default: `gtp`.") @Nullable
        Coordinates coordinates,

        @Schema(description = "Whether warnings too make the file invalid. Default: false.") @Nullable
        Boolean strict,

        @Schema(description = "Diagnostic codes to leave out, of the list and of `valid`.") @Nullable
        List<Code> ignore,

        @Schema(description = "The language of text meant for people. Default: `Accept-Language`, then English.")
        @Nullable
        String lang,

        @Schema(
                description =
                        "What to draw besides the stones: `numbers`, `territory`, `dead`, `doubts`, `marks`, `labels`.")
        @Nullable
        List<Overlay> show,

        @Schema(description = "Draws the node with this index in `include=nodes`, from 0. Not with `untilMove`.")
        @Min(value = 0, message = AT_LEAST)
        @Nullable
        Integer untilNode,

        @Schema(
                description =
                        "Draws a part of the board: `view` (the file's `VW`), `auto` (that, or else around the stones), or two corners such as `A1:K10`.")
        @Nullable
        String crop,

        @Schema(description = "Numbers the stones from this move on, as `show=numbers` does from move 1.")
        @Min(value = 1, message = FROM_ONE)
        @Nullable
        Integer numbersFrom) {

    private static final int MAX_POINTS = 1_000_000;
    private static final String AT_LEAST = "must be at least {value}";
    private static final String AT_MOST = "must be at most {value}";
    private static final String FROM_ONE = "must be a number counted from 1";
    private static final String SIDE = "must be from " + BoardSize.MIN + " to " + BoardSize.MAX;

    public record SetupStones(
            @Nullable List<String> black, @Nullable List<String> white) {}

    public record StartingPrisoners(
            @Min(value = 0, message = AT_LEAST) @Max(value = MAX_POINTS, message = AT_MOST) @Nullable
            Integer black,

            @Min(value = 0, message = AT_LEAST) @Max(value = MAX_POINTS, message = AT_MOST) @Nullable
            Integer white) {}

    public Set<Code> ignored() {
        return ignore == null ? Set.of() : Set.copyOf(ignore);
    }

    public boolean includes(Include extra) {
        return include != null && include.contains(extra);
    }

    public boolean shows(Overlay overlay) {
        return show != null && show.contains(overlay);
    }

    public boolean needsAnnotations() {
        return includes(Include.NODES) || shows(Overlay.MARKS) || shows(Overlay.LABELS) || crop != null;
    }
}
