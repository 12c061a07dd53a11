package org.goreferee.sgf;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Named;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.StoredSettings;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.values.Amount;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the settings that SGF has no place for in the root, as {@code GOREFEREE[ko:positional][teire:all]}. Users store
 * such files, so no key may ever change its meaning.
 */
final class SettingsProperty {
    static final String NAME = "GOREFEREE";

    private static final String NO_ITEMS = "none";

    private SettingsProperty() {}

    /** The one setting in a value, or null if it is not understood. */
    static @Nullable StoredSettings read(String value) {
        int colon = value.indexOf(':');
        String key = value.substring(0, Math.max(colon, 0)).strip().toLowerCase(Locale.ROOT);
        String text = value.substring(colon + 1).strip().toLowerCase(Locale.ROOT);
        StoredSettings setting = new StoredSettings(
                readSwitch(key, text),
                key.equals("prisoners") ? prisoners(text) : null,
                key.equals("teire") && List.of("none", "false-eyes", "all").contains(text) ? text : null,
                key.equals("untilmove") ? count(text) : null,
                key.equals("onillegal") && List.of("stop", "continue").contains(text) ? text : null,
                key.equals("doubts") ? doubts(text) : null,
                key.equals("movelist") ? resignations(text) : null,
                key.equals("overruled") && text.equals("true"));
        return setting.equals(StoredSettings.NONE) ? null : setting;
    }

    static List<String> values(StoredSettings settings) {
        Switches switches = settings.switches();
        Prisoners taken = requireNonNullElse(settings.prisoners(), Prisoners.NONE);
        List<String> values = new ArrayList<>();
        add(values, "ko", switches.ko());
        add(values, "suicide", switches.suicide());
        add(values, "captureTarget", switches.captureTarget());
        add(values, "compensation", switches.compensation());
        add(values, "tax", switches.tax());
        add(values, "button", switches.button());
        add(values, "prisoners", taken.equals(Prisoners.NONE) ? null : taken.black() + "," + taken.white());
        add(values, "teire", settings.teire());
        add(values, "untilMove", settings.untilMove());
        add(values, "onIllegal", settings.onIllegal());
        add(values, "overruled", settings.overruled() ? Boolean.TRUE : null);
        if (settings.doubts() != null) {
            add(
                    values,
                    "doubts",
                    joined(settings.doubts().stream()
                            .filter(doubt -> !doubt.isAboutDamage())
                            .sorted()
                            .map(RecordDoubt::id)));
        }
        if (settings.resignations() != null) {
            add(
                    values,
                    "moveList",
                    joined(settings.resignations().stream()
                            .map(resigned -> resigned.color().letter() + "" + resigned.beforeNode())));
        }
        return values;
    }

    private static String joined(Stream<String> items) {
        String text = items.collect(Collectors.joining(","));
        return text.isEmpty() ? NO_ITEMS : text;
    }

    private static List<String> items(String text) {
        return text.equals(NO_ITEMS) ? List.of() : List.of(text.split(",", -1));
    }

    private static @Nullable Set<RecordDoubt> doubts(String text) {
        Set<RecordDoubt> doubts = EnumSet.noneOf(RecordDoubt.class);
        for (String id : items(text)) {
            RecordDoubt doubt = Named.find(RecordDoubt.values(), id);
            if (doubt == null) {
                return null;
            }
            doubts.add(doubt);
        }
        return doubts;
    }

    /** Each is a colour and the number of the move that it comes before, as in {@code W13}. */
    private static @Nullable List<GameRecord.Resignation> resignations(String text) {
        List<GameRecord.Resignation> resignations = new ArrayList<>();
        for (String item : items(text)) {
            Integer move = item.startsWith("b") || item.startsWith("w") ? count(item.substring(1)) : null;
            if (move == null) {
                return null;
            }
            resignations.add(new GameRecord.Resignation(move, item.startsWith("b") ? Color.BLACK : Color.WHITE));
        }
        return resignations;
    }

    private static void add(List<String> values, String key, @Nullable Object value) {
        if (value != null) {
            values.add(key + ":" + (value instanceof Named named ? named.id() : value));
        }
    }

    private static Switches readSwitch(String key, String text) {
        Switches none = Switches.NONE;
        return switch (key) {
            case "ko" -> none.withKo(Named.find(KoRule.values(), text));
            case "suicide" -> none.withSuicide(Named.find(Suicide.values(), text));
            case "capturetarget" -> Objects.equals(count(text), 0) ? none : none.withCaptureTarget(count(text));
            case "compensation" -> none.withCompensation(Named.find(Compensation.values(), text));
            case "tax" -> none.withTax(Named.find(Tax.values(), text));
            case "button" -> text.equals("true") || text.equals("false") ? none.withButton(text.equals("true")) : none;
            default -> none;
        };
    }

    private static @Nullable Prisoners prisoners(String text) {
        int comma = text.indexOf(',');
        Integer black = count(text.substring(0, Math.max(comma, 0)));
        Integer white = count(text.substring(comma + 1));
        return black == null || white == null ? null : new Prisoners(black, white);
    }

    private static @Nullable Integer count(String text) {
        return Amount.isStandard(text, true) && !text.startsWith("-") ? Integer.valueOf(text) : null;
    }
}
