package org.goreferee.i18n;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.goreferee.Group;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.jspecify.annotations.Nullable;

/** The messages of one locale, with English wherever it has none of its own. */
public final class Messages {
    static final String NAME_KEY = "locale.name";

    private static final Pattern JAPANESE_HALF_POINT = Pattern.compile("(\\d+)\\.5 ?目");

    private final String tag;
    private final Map<String, String> messages;

    Messages(String tag, Map<String, String> messages) {
        this.tag = tag;
        this.messages = Map.copyOf(messages);
    }

    /** The BCP 47 tag, for Content-Language. */
    public String tag() {
        return tag;
    }

    /** The language's name in itself. */
    public String name() {
        return text(NAME_KEY);
    }

    /** The writing direction, as HTML's {@code dir} spells it. */
    public String direction() {
        return text("locale.direction").equalsIgnoreCase("rtl") ? "rtl" : "ltr";
    }

    public String variantTitle(String variantId) {
        return text("variant." + variantId + ".title");
    }

    /** Why a move is refused. A {@code repeatsMove} of 0 is the starting position. */
    public String violation(String code, String point, @Nullable Integer repeatsMove) {
        if (code.equals("superko") && repeatsMove != null && repeatsMove > 0) {
            return text("violation.superko.after-move", Map.of("point", point, "move", repeatsMove.toString()));
        }
        return text("violation." + code, Map.of("point", point));
    }

    /** @param names spells a point as the reader sees it, such as {@code B2} */
    public String hint(Hint hint, Function<Point, String> names) {
        return text(
                "hint." + hint.tactic().id(),
                Map.of(
                        "point",
                        names.apply(hint.point()),
                        "group",
                        names.apply(hint.stones().get(0))));
    }

    /** Why a group lives, dies or hangs on a move, in words that a beginner can follow. */
    public String group(Group group, Function<Point, String> names) {
        return new GroupSentences(this, group, names).text();
    }

    public String suggestion(String reason, String point) {
        return text("suggestion." + reason, Map.of("point", point));
    }

    /**
     * The last argument may name a phrase, which is then put in its place. For the code {@code invalid-value} and the argument
     * {@code date}, that phrase is the message {@code diagnostic.invalid-value.date}.
     */
    public String diagnostic(String code, List<String> arguments) {
        String key = "diagnostic." + code;
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            String argument = arguments.get(i);
            String phrase = i == arguments.size() - 1 ? messages.get(key + "." + argument) : null;
            values.put(Integer.toString(i), phrase == null ? argument : Placeholders.fill(phrase, values));
        }
        return text(key, values);
    }

    public String text(String key) {
        String message = messages.get(key);
        if (message == null) {
            throw new IllegalArgumentException("No message has the key " + key);
        }
        return message;
    }

    public String text(String key, Map<String, String> values) {
        return Placeholders.fill(text(key), values);
    }

    /** A text whose values are counts of points. Japanese puts the half after the unit: 5.5目 is 5目半, and 0.5目 is 半目. */
    public String textWithPoints(String key, Map<String, String> values) {
        String text = text(key, values);
        if (!LanguageTags.withParents(tag).contains("ja")) {
            return text;
        }
        return JAPANESE_HALF_POINT
                .matcher(text)
                .replaceAll(half -> half.group(1).equals("0") ? "半目" : "$1目半");
    }

    /**
     * A komi or a score. The decimal sign comes from the locale file, because a native image holds the JDK's formats
     * only for the locales it was built with.
     */
    public String points(Quarters points) {
        return points.toString().replace(".", text("locale.decimal-sign"));
    }

    /** The messages whose keys begin with one of the prefixes, placeholders unfilled. */
    public SortedMap<String, String> messagesUnder(List<String> prefixes) {
        SortedMap<String, String> found = new TreeMap<>(messages);
        found.keySet().removeIf(key -> prefixes.stream().noneMatch(key::startsWith));
        return found;
    }
}
