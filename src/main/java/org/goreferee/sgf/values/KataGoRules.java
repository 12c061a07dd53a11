package org.goreferee.sgf.values;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Named;
import org.goreferee.Rules;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant;
import org.goreferee.Variant.Counting;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/** Reads KataGo's strings of switches, such as {@code koPOSITIONALscoreAREAtaxNONEsui0button1whbN-1}. */
final class KataGoRules {
    private static final Pattern START = Pattern.compile("ko[a-z]+?score");
    private static final Pattern SWITCH = Pattern.compile(
            "ko(?<ko>simple|positional|situational)|score(?<score>area|territory)|tax(?<tax>none|seki|all)"
                    + "|sui(?<sui>[01])|button(?<button>[01])|whb(?<whb>0|n-1|n)|fpok(?<fpok>[01])");

    private final Map<String, String> values = new HashMap<>();
    private final StringBuilder unsupported = new StringBuilder();

    private KataGoRules(String text) {
        Matcher match = SWITCH.matcher(text);
        while (match.find()) {
            for (String name : List.of("ko", "score", "tax", "sui", "button", "whb", "fpok")) {
                if (match.group(name) != null) {
                    values.put(name, match.group(name));
                }
            }
            match.appendReplacement(unsupported, "");
        }
        match.appendTail(unsupported);
    }

    /** Null if the text, which is in small letters, is no such string. */
    static @Nullable NamedRules read(String text) {
        return START.matcher(text).lookingAt() ? new KataGoRules(text).rules() : null;
    }

    private NamedRules rules() {
        Compensation compensation =
                switch (value("whb")) {
                    case "n" -> Compensation.EVERY_STONE;
                    case "n-1" -> Compensation.ALL_BUT_ONE_STONE;
                    default -> Compensation.NONE;
                };
        Switches switches = new Switches(
                Named.find(KoRule.values(), value("ko")),
                value("sui").equals("1") ? Suicide.ALLOWED : Suicide.FORBIDDEN,
                null,
                compensation,
                Named.find(Tax.values(), value("tax")),
                value("button").equals("1"));
        Variant variant = variant(switches);
        if (variant.counting() == Counting.TERRITORY) {
            unsupported
                    .append(compensation == Compensation.NONE ? "" : "whb" + value("whb"))
                    .append(value("button").equals("1") ? "button1" : "");
        }
        Rules usual = variant.rules();
        Switches changed = switches.withCompensation(compensation == usual.compensation() ? null : compensation)
                .withTax(switches.tax() == usual.tax() ? null : switches.tax())
                .withButton(value("button").equals("1") ? Boolean.TRUE : null)
                .withLiftsProvedDead(variant == Variant.TROMP_TAYLOR ? Boolean.TRUE : null);
        return new NamedRules(
                variant, changed, unsupported.toString().strip(), variant.counting() == Counting.TERRITORY);
    }

    /** The variant that needs the fewest changes. */
    private Variant variant(Switches switches) {
        if (value("score").equals("territory")) {
            return Variant.JAPANESE;
        }
        if (switches.compensation() != Compensation.NONE) {
            return switches.compensation() == Compensation.EVERY_STONE ? Variant.CHINESE : Variant.AGA;
        }
        if (switches.suicide() == Suicide.FORBIDDEN) {
            return Variant.CHINESE;
        }
        boolean plain = switches.tax() == Tax.NONE
                && !value("button").equals("1")
                && !value("fpok").equals("1");
        return plain && switches.ko() == KoRule.POSITIONAL ? Variant.TROMP_TAYLOR : Variant.NEW_ZEALAND;
    }

    private String value(String name) {
        return values.getOrDefault(name, "");
    }
}
