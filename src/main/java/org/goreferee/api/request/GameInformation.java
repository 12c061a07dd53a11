package org.goreferee.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.GameInfo;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Variant;
import org.goreferee.api.problem.Excerpt;
import org.jspecify.annotations.Nullable;

/** One shape for replies and for move lists, so that what comes out can be sent back. */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "The game information of FF[4]. What a record does not give is left out.")
public record GameInformation(
        @Nullable String black,
        @Nullable String white,
        @Nullable String blackRank,
        @Nullable String whiteRank,
        @Nullable String blackTeam,
        @Nullable String whiteTeam,

        @Schema(description = "`DT`: `2024-03-09`, a month, a year, or a list of days with commas.") @Nullable
        String date,

        @Schema(description = "`GN`: the name of the game.") @Nullable
        String name,

        @Nullable String event,
        @Nullable String round,
        @Nullable String place,

        @Schema(description = "`TM`: the main time in seconds.", minimum = "0", maximum = "100000000") @Nullable
        BigDecimal timeLimit,

        @Nullable String overtime,
        @Nullable String opening,

        @Schema(description = "`GC`: a note on the whole game.") @Nullable
        String comment,

        @Nullable String source,
        @Nullable String annotator,

        @Schema(description = "`US`: who entered the record.") @Nullable
        String enteredBy,

        @Nullable String copyright,

        @Schema(description = "`RE`, such as `B+3.5`, `W+R`, `W+T`, `B+F`, `0` or `Void`.") @Nullable
        String result,

        @Schema(description = "The variant that `RU` names.") @Nullable
        Variant rules,

        @Schema(minimum = "-100000000", maximum = "100000000") @Nullable
        BigDecimal komi,

        @Schema(minimum = "0", maximum = "2704") @Nullable Integer handicap) {
    private static final int MAX_TEXT_LENGTH = 4000;

    public static GameInformation of(GameInfo info) {
        Map<InfoField, String> text = info.details();
        String seconds = text.get(InfoField.TIME_LIMIT);
        return new GameInformation(
                text.get(InfoField.BLACK),
                text.get(InfoField.WHITE),
                text.get(InfoField.BLACK_RANK),
                text.get(InfoField.WHITE_RANK),
                text.get(InfoField.BLACK_TEAM),
                text.get(InfoField.WHITE_TEAM),
                text.get(InfoField.DATE),
                text.get(InfoField.NAME),
                text.get(InfoField.EVENT),
                text.get(InfoField.ROUND),
                text.get(InfoField.PLACE),
                seconds == null ? null : new BigDecimal(seconds),
                text.get(InfoField.OVERTIME),
                text.get(InfoField.OPENING),
                text.get(InfoField.COMMENT),
                text.get(InfoField.SOURCE),
                text.get(InfoField.ANNOTATOR),
                text.get(InfoField.ENTERED_BY),
                text.get(InfoField.COPYRIGHT),
                Objects.toString(info.result(), null),
                info.variant(),
                info.komi() == null ? null : info.komi().decimal(),
                info.handicap() == 0 ? null : info.handicap());
    }

    /** What a move list says about itself. */
    GameInfo toInfo() {
        GameResult outcome = result == null ? null : GameResult.parse(result).orElse(null);
        if (result != null && outcome == null) {
            throw new InvalidOption(
                    "info.result",
                    "result must be such as B+3.5, W+R, W+T, B+F, 0 or Void, not " + Excerpt.quoted(result) + ".");
        }
        Map<InfoField, String> text = new EnumMap<>(InfoField.class);
        put(text, InfoField.BLACK, black);
        put(text, InfoField.WHITE, white);
        put(text, InfoField.BLACK_RANK, blackRank);
        put(text, InfoField.WHITE_RANK, whiteRank);
        put(text, InfoField.BLACK_TEAM, blackTeam);
        put(text, InfoField.WHITE_TEAM, whiteTeam);
        put(text, InfoField.DATE, date);
        put(text, InfoField.NAME, name);
        put(text, InfoField.EVENT, event);
        put(text, InfoField.ROUND, round);
        put(text, InfoField.PLACE, place);
        put(text, InfoField.TIME_LIMIT, timeLimit == null ? null : seconds(timeLimit));
        put(text, InfoField.OVERTIME, overtime);
        put(text, InfoField.OPENING, opening);
        put(text, InfoField.COMMENT, comment);
        put(text, InfoField.SOURCE, source);
        put(text, InfoField.ANNOTATOR, annotator);
        put(text, InfoField.ENTERED_BY, enteredBy);
        put(text, InfoField.COPYRIGHT, copyright);

        Double points = RuleFields.points("info.komi", komi);
        return new GameInfo(
                rules,
                points == null ? null : Quarters.nearest(points),
                requireNonNullElse(handicap, 0),
                outcome,
                text);
    }

    /** To the millisecond, so that no exponent can spell a million zeros. */
    private static String seconds(BigDecimal limit) {
        return BigDecimal.valueOf(Math.round(limit.doubleValue() * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static void put(Map<InfoField, String> text, InfoField field, @Nullable String value) {
        if (value != null && value.length() > MAX_TEXT_LENGTH) {
            throw new InvalidOption(
                    "info",
                    "A text of info has at most " + MAX_TEXT_LENGTH + " characters, and " + Excerpt.quoted(value)
                            + " has more.");
        }
        if (value != null && !value.isBlank()) {
            text.put(field, value);
        }
    }
}
