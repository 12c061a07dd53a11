package org.goreferee.i18n;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The only syntax inside a message: {@code {name}} or {@code {0}}. Unlike in {@code MessageFormat}, apostrophes and
 * other braces are ordinary text.
 */
final class Placeholders {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\p{L}\\p{N}]+)}");

    private Placeholders() {}

    static Set<String> in(String message) {
        Set<String> names = new TreeSet<>();
        PLACEHOLDER.matcher(message).results().forEach(found -> names.add(found.group(1)));
        return names;
    }

    /** Fills in one pass, so a value that looks like a placeholder stays as it is. */
    static String fill(String message, Map<String, String> values) {
        if (message.indexOf('{') < 0) {
            return message;
        }
        return PLACEHOLDER
                .matcher(message)
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
}
