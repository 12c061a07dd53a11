package org.goreferee.sgf.values;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a DT that names several days in words of its own, such as {@code 2024/3/9-11} or {@code 9, 10 March 2024}. */
final class DateRanges {
    /** FF[4] can only list days. A game that lasted longer than this was not played on each of them, so its range is not listed. */
    private static final int MAX_DAYS = 7;

    private static final String DAY = "(\\d{4}) ?[-/.年년] ?(\\d{1,2}) ?[-/.月월] ?(\\d{1,2})(?!\\d) ?[日일]?";
    private static final String UNTIL = "[-~〜–—至到]|\\.\\.+|to\\b|bis\\b|until\\b|から";
    private static final String AND = "[,、&+/;]|and\\b";
    private static final Pattern SEVERAL = Pattern.compile(
            DAY + " ?(?:" + UNTIL + "|" + AND + ")? ?\\d{4}[-/.年년]|" + DAY + " ?(?:" + UNTIL + "|" + AND + ") ?\\d"
                    + "|\\d{1,2}\\.\\d{4} ?(?:" + UNTIL + "|" + AND
                    + ") ?\\d|(?<![-\\d/.])\\d{1,2}(?:\\.|st|nd|rd|th)? ?(?:[~–—,&]|to\\b|and\\b|-(?! ?\\d{1,2} ?-)) ?\\d{1,2}(?!\\d)"
                    + "|\\p{L}{3} \\d{4} ?(?:" + UNTIL + ") ?\\w|\\p{L}{3} (?:" + UNTIL + ") \\d{1,2} \\p{L}{3}");
    private static final Pattern TWO = Pattern.compile(DAY + " ?(?:(?<range>" + UNTIL + ")|" + AND
            + ") ?(?:(?:(?<year>\\d{4}) ?[-/.年년] ?)?(?<month>\\d{1,2}) ?[-/.月월] ?)?(?<day>\\d{1,2}) ?[日일]?");

    private DateRanges() {}

    static boolean namesSeveralDays(String text) {
        return SEVERAL.matcher(text).find();
    }

    /** Every day as FF[4] lists them, or null if they cannot all be told. */
    static @Nullable String list(String text) {
        Matcher match = TWO.matcher(text);
        if (!match.matches()) {
            return null;
        }
        try {
            LocalDate first = day(match.group(1), match.group(2), match.group(3));
            LocalDate last = day(
                    requireNonNullElse(match.group("year"), match.group(1)),
                    requireNonNullElse(match.group("month"), match.group(2)),
                    match.group("day"));
            if (last.isBefore(first)) {
                return null;
            }
            if (match.group("range") == null) {
                return first + "," + last;
            }
            return last.isBefore(first.plusDays(MAX_DAYS))
                    ? first.datesUntil(last.plusDays(1))
                            .map(LocalDate::toString)
                            .collect(Collectors.joining(","))
                    : null;
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    private static LocalDate day(String year, String month, String day) {
        return LocalDate.of(Integer.parseInt(year), Integer.parseInt(month), Integer.parseInt(day));
    }
}
