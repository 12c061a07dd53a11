package org.goreferee.sgf.values;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads DT. A date that could be two different days is never guessed. */
public final class Dates {

    private static final int MONTHS_IN_YEAR = 12;
    private static final int MAX_LIST = 400;
    private static final Pattern TIME_OF_DAY =
            Pattern.compile("t?\\d{1,2}:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?(?: ?(?:gmt|utc)? ?[+-]\\d\\d:?\\d\\d)?");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(?<!\\d)(\\d{4}) ?[-/.年년 ] ?(\\d{1,2})(?!\\d)(?: ?[-/.月월 ] ?(\\d{1,2})(?!\\d))?");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:[t _]?\\d{4,6}z?)?");
    private static final Pattern YEAR_LAST =
            Pattern.compile("(?<!\\d)(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4}|\\d\\d)(?!\\d)");
    private static final Pattern YEAR_ALONE = Pattern.compile("(\\d{4}) ?[年년]?");
    private static final Pattern ERA = Pattern.compile("(明治|大正|昭和|平成|令和|民國|民国) ?(\\d{1,3}|元)");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** The year before each era's first. */
    private static final Map<String, Integer> ERAS =
            Map.of("明治", 1867, "大正", 1911, "昭和", 1925, "平成", 1988, "令和", 2018, "民國", 1911, "民国", 1911);

    /** A group for each month, in English, German, French, Spanish, Polish and Russian. */
    private static final Pattern MONTH_NAME = Pattern.compile("(?<!\\p{L})(?:(jan|ene|sty|янв)|(feb|fév|lut|фев)"
            + "|(mar(?!di|tes)|mär|мар)|(apr|avr|abr|kwi|апр)|(ma[yij]|ма[йя])|(jun|juin|cze|июн)|(jul|juil|lip|июл)"
            + "|(aug|aoû|ago|sie|авг)|(sep|wrz|сен)|(o[ck]t|paź|окт)|(nov|lis|ноя)|(d[eé][cz]|dic|gru|дек))");

    private Dates() {}

    /** Whether a text is a list of real dates as FF[4] writes it, such as {@code 2024-03-09,10,04-01}. */
    public static boolean isStandard(String text) {
        if (text.length() > MAX_LIST) {
            return false;
        }
        int[] date = new int[3];
        int precision = 0;
        for (String item : text.split(",", -1)) {
            String[] parts = item.split("-", -1);
            boolean hasYear = parts[0].length() == 4;
            int first = hasYear ? 0 : parts.length == 2 ? 1 : precision - 1;
            if ((!hasYear && precision < 2) || first + parts.length > date.length) {
                return false;
            }
            precision = first;
            for (String part : parts) {
                if (part.length() != (precision == 0 ? 4 : 2)
                        || part.charAt(0) == '+'
                        || !Amount.isStandard(part, true)) {
                    return false;
                }
                date[precision++] = Integer.parseInt(part);
            }
            if (!exists(date[0], precision > 1 ? date[1] : 1, precision > 2 ? date[2] : 1)) {
                return false;
            }
        }
        return true;
    }

    /** The days that other spellings stand for; null unless all can be told. */
    public static @Nullable String inWords(String words) {
        String text = prepare(words);
        String list = text.replace(" ", "");
        if (list.contains(",") && isStandard(list)) {
            return list;
        }
        if (DateRanges.namesSeveralDays(text)) {
            return DateRanges.list(text);
        }
        Matcher match = COMPACT.matcher(text);
        if (match.matches()) {
            return format(number(match, 1), number(match, 2), number(match, 3));
        }
        match = YEAR_LAST.matcher(text);
        if (match.find()) {
            boolean dayFirst = match.group(2).equals(".") || number(match, 1) > MONTHS_IN_YEAR;
            return isAmbiguous(match)
                    ? null
                    : format(number(match, 4), number(match, dayFirst ? 3 : 1), number(match, dayFirst ? 1 : 3));
        }
        match = YEAR_FIRST.matcher(text);
        if (match.find()) {
            return format(number(match, 1), number(match, 2), match.group(3) == null ? 0 : number(match, 3));
        }
        match = YEAR_ALONE.matcher(text);
        return match.matches() ? match.group(1) : withMonthName(text);
    }

    /** Whether a text is a date like {@code 01/02/2024} or {@code 24-03-09}. */
    public static boolean isAmbiguous(String words) {
        Matcher match = YEAR_LAST.matcher(prepare(words));
        return match.find() && isAmbiguous(match);
    }

    /** Dots always mean that the day comes first. */
    private static boolean isAmbiguous(Matcher yearLast) {
        int first = number(yearLast, 1);
        int second = number(yearLast, 3);
        return yearLast.group(4).length() == 2
                || (!yearLast.group(2).equals(".") && first != second && Math.max(first, second) <= MONTHS_IN_YEAR);
    }

    private static String prepare(String words) {
        String text = TIME_OF_DAY.matcher(Spelling.fold(words)).replaceAll(" ").strip();
        return ERA.matcher(text).replaceAll(era -> {
            int year = era.group(2).equals("元") ? 1 : Integer.parseInt(era.group(2));
            return Integer.toString(ERAS.getOrDefault(era.group(1), 0) + year);
        });
    }

    private static @Nullable String withMonthName(String text) {
        Matcher name = MONTH_NAME.matcher(text);
        if (!name.find()) {
            return null;
        }
        int month = 1;
        while (name.group(month) == null) {
            month++;
        }
        List<String> years = new ArrayList<>();
        List<String> days = new ArrayList<>();
        for (Matcher digits = DIGITS.matcher(text); digits.find(); ) {
            (digits.group().length() <= 2 ? days : years).add(digits.group());
        }
        if (years.size() != 1 || years.get(0).length() != 4) {
            return null;
        }
        return format(Integer.parseInt(years.get(0)), month, days.isEmpty() ? 0 : Integer.parseInt(days.get(0)));
    }

    /** Zero stands for an unknown day or month, as it does in some archives. */
    private static @Nullable String format(int year, int month, int day) {
        if (!exists(year, month == 0 && day == 0 ? 1 : month, Math.max(day, 1))) {
            return null;
        }
        return pad(year, 4) + (month == 0 ? "" : "-" + pad(month, 2)) + (day == 0 ? "" : "-" + pad(day, 2));
    }

    private static boolean exists(int year, int month, int day) {
        return year > 0
                && month >= 1
                && month <= MONTHS_IN_YEAR
                && YearMonth.of(year, month).isValidDay(day);
    }

    private static String pad(int number, int digits) {
        String text = Integer.toString(number);
        return "0".repeat(digits - text.length()) + text;
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
