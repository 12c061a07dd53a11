package org.goreferee;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about its game, normalised. What it leaves out, or says unreadably, is null.
 *
 * @param variant the rules that it names
 * @param komi the points that it gives to White
 * @param handicap the number of handicap stones; 0 for an even game
 * @param result the result that it claims
 * @param details the names, the date and other text
 */
public record GameInfo(
        @Nullable Variant variant,
        @Nullable Quarters komi,
        int handicap,
        @Nullable GameResult result,
        Map<InfoField, String> details) {
    /** A record that says nothing. */
    public static final GameInfo NONE = new GameInfo(null, null, 0, null, Map.of());

    /** Copies the details. */
    public GameInfo {
        details = Map.copyOf(details);
    }

    /** The name of the black player. */
    public @Nullable String black() {
        return details.get(InfoField.BLACK);
    }

    /** The name of the white player. */
    public @Nullable String white() {
        return details.get(InfoField.WHITE);
    }

    /** The date, such as {@code 2024-03-09}. It may also be a month, a year or a list of days. */
    public @Nullable String date() {
        return details.get(InfoField.DATE);
    }

    /** The same with one more detail. */
    public GameInfo with(InfoField field, String text) {
        Map<InfoField, String> more = new HashMap<>(details);
        more.put(field, text);
        return new GameInfo(variant, komi, handicap, result, more);
    }

    /** The same with a result, such as a loss on time. */
    public GameInfo withResult(GameResult recorded) {
        return new GameInfo(variant, komi, handicap, recorded, details);
    }

    /** The game information that is only text: it changes no verdict. */
    public enum InfoField {
        /** The name of the black player. */
        BLACK("PB"),
        /** The name of the white player. */
        WHITE("PW"),
        /** Black's rank. */
        BLACK_RANK("BR"),
        /** White's rank. */
        WHITE_RANK("WR"),
        /** Black's team. */
        BLACK_TEAM("BT"),
        /** White's team. */
        WHITE_TEAM("WT"),
        /** The date, such as {@code 2024-03-09}. */
        DATE("DT"),
        /** The name of the game. */
        NAME("GN"),
        /** The tournament or other event. */
        EVENT("EV"),
        /** The round of the event. */
        ROUND("RO"),
        /** Where the game was played. */
        PLACE("PC"),
        /** The main time in seconds. */
        TIME_LIMIT("TM"),
        /** The kind of overtime. */
        OVERTIME("OT"),
        /** The name of the opening. */
        OPENING("ON"),
        /** A note on the whole game. */
        COMMENT("GC"),
        /** Where the record comes from. */
        SOURCE("SO"),
        /** Who wrote the comments. */
        ANNOTATOR("AN"),
        /** Who entered the record. */
        ENTERED_BY("US"),
        /** The copyright notice. */
        COPYRIGHT("CP");

        private final String property;

        InfoField(String property) {
            this.property = property;
        }

        /** Its name in SGF, whose FF[4] also says how a date and a time limit are written. */
        public String property() {
            return property;
        }
    }
}
