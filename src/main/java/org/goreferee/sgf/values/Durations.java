package org.goreferee.sgf.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a TM that is no plain number of seconds: {@code 3h}, {@code 2시간}, {@code 30:00(5x1:00)}. */
public final class Durations {

    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{1,3}):)?(\\d{1,3}):(\\d\\d)(?!\\d)");
    private static final String NUMBER = "(\\d{1,4}(?:\\.\\d{1,2})?) ?";
    private static final Pattern UNITS = Pattern.compile("(?:各|각 ?|每方)?"
            + "(?:" + NUMBER + "(?:hours?|hrs?|h(?![a-z])|小?[时時][间間]?|시간) ?)?"
            + "(?:" + NUMBER + "(?:minutes?|mins?|m(?![a-z])|分[钟鐘]?|분) ?)?"
            + "(?:" + NUMBER + "(?:seconds?|secs?|s(?![a-z])|秒|초))?");

    private Durations() {}

    /**
     * A time limit.
     *
     * @param overtime what follows the main time, if that holds a number; else empty
     */
    public record TimeLimit(long seconds, String overtime) {}

    /** Null unless the text starts with a time. */
    public static @Nullable TimeLimit read(String words) {
        String text = Spelling.fold(words);
        Matcher match = CLOCK.matcher(text);
        if (!match.lookingAt()) {
            match = UNITS.matcher(text);
            if (!match.lookingAt() || (match.group(1) == null && match.group(2) == null && match.group(3) == null)) {
                return null;
            }
        }
        double total = 0;
        for (int group = 1; group <= 3; group++) {
            total = total * 60 + (match.group(group) == null ? 0 : Double.parseDouble(match.group(group)));
        }
        String rest = text.substring(match.end()).replaceAll("^[\\s,;+/]+", "").replaceAll("^\\((.*)\\)$", "$1");
        return new TimeLimit(Math.round(total), rest.chars().anyMatch(Character::isDigit) ? rest : "");
    }
}
