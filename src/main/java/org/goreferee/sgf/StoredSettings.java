package org.goreferee.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.goreferee.rules.KoRule;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Suicide;
import org.goreferee.sgf.values.Amount;
import org.jspecify.annotations.Nullable;

/**
 * The settings that SGF has no place for. They are kept in the root as {@code GOREFEREE[ko:positional][teire:all]}.
 * Users store such files, so no key may ever change its meaning.
 *
 * @param prisoners those taken before the record starts
 */
public record StoredSettings(
        @Nullable KoRule ko,
        @Nullable Suicide suicide,
        @Nullable Integer captureTarget,
        @Nullable Prisoners prisoners,
        @Nullable String teire,
        @Nullable Integer untilMove,
        @Nullable String onIllegal) {

    public static final StoredSettings NONE = new StoredSettings(null, null, null, null, null, null);

    static final String PROPERTY = "GOREFEREE";

    /** Settings that leave it open what to do at an illegal move. */
    public StoredSettings(
            @Nullable KoRule ko,
            @Nullable Suicide suicide,
            @Nullable Integer captureTarget,
            @Nullable Prisoners prisoners,
            @Nullable String teire,
            @Nullable Integer untilMove) {
        this(ko, suicide, captureTarget, prisoners, teire, untilMove, null);
    }

    /** These settings, with the gaps filled from others. */
    public StoredSettings or(StoredSettings other) {
        return new StoredSettings(
                ko != null ? ko : other.ko,
                suicide != null ? suicide : other.suicide,
                captureTarget != null ? captureTarget : other.captureTarget,
                prisoners != null ? prisoners : other.prisoners,
                teire != null ? teire : other.teire,
                untilMove != null ? untilMove : other.untilMove,
                onIllegal != null ? onIllegal : other.onIllegal);
    }

    /** The one setting in a value, or null if it is not understood. */
    static @Nullable StoredSettings read(String value) {
        int colon = value.indexOf(':');
        String text = value.substring(colon + 1).strip().toLowerCase(Locale.ROOT);
        Integer number = count(text);
        StoredSettings setting =
                switch (value.substring(0, Math.max(colon, 0)).strip().toLowerCase(Locale.ROOT)) {
                    case "ko" -> new StoredSettings(named(KoRule.values(), text), null, null, null, null, null);
                    case "suicide" -> new StoredSettings(null, named(Suicide.values(), text), null, null, null, null);
                    case "capturetarget" ->
                        number == null || number == 0 ? NONE : new StoredSettings(null, null, number, null, null, null);
                    case "prisoners" -> new StoredSettings(null, null, null, prisoners(text), null, null);
                    case "teire" ->
                        List.of("none", "false-eyes", "all").contains(text)
                                ? new StoredSettings(null, null, null, null, text, null)
                                : NONE;
                    case "untilmove" -> new StoredSettings(null, null, null, null, null, number);
                    case "onillegal" ->
                        List.of("stop", "continue").contains(text)
                                ? new StoredSettings(null, null, null, null, null, null, text)
                                : NONE;
                    default -> NONE;
                };
        return setting.equals(NONE) ? null : setting;
    }

    List<String> values() {
        List<String> values = new ArrayList<>();
        if (ko != null) {
            values.add("ko:" + ko.id());
        }
        if (suicide != null) {
            values.add("suicide:" + suicide.id());
        }
        if (captureTarget != null) {
            values.add("captureTarget:" + captureTarget);
        }
        if (prisoners != null && !prisoners.equals(Prisoners.NONE)) {
            values.add("prisoners:" + prisoners.black() + "," + prisoners.white());
        }
        if (teire != null) {
            values.add("teire:" + teire);
        }
        if (untilMove != null) {
            values.add("untilMove:" + untilMove);
        }
        if (onIllegal != null) {
            values.add("onIllegal:" + onIllegal);
        }
        return values;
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

    private static <E extends Enum<E>> @Nullable E named(E[] constants, String id) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(id)) {
                return constant;
            }
        }
        return null;
    }
}
