package org.goreferee.sgf.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Quarters;
import org.jspecify.annotations.Nullable;

/**
 * A komi or a margin as people write it: {@code 6,5}, {@code 5 1/2}, {@code 6目半}, {@code 6집반}, {@code 3又3/4子}.
 *
 * @param inStones whether the text says that it counts stones, which are two points each
 */
public record Amount(double value, boolean inStones) {

    private static final int MAX_DIGITS = 9;
    private static final Pattern PARTS_OF = Pattern.compile("(\\d)分[之の](\\d)");
    private static final Pattern HALF = Pattern.compile("半|반(?!칙)|(?:and )?(?:a )?half");
    private static final Pattern NUMBER =
            Pattern.compile("(?:(?<whole>\\d{1,9})[^\\d/.,]{1,9})?(?<top>\\d)/(?<bottom>[248])"
                    + "|(?<decimal>\\d{0,9}[.,·点點]\\d{1,20}|\\d{1,9})");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern STONES = Pattern.compile("子|\\bzi\\b|\\bstones?\\b");
    private static final Pattern NEGATIVE = Pattern.compile("- ?[\\d.,]|逆|倒|역덤|reverse");
    private static final Pattern NOTHING = Pattern.compile("none|no komi|nil|なし|ナシ|無|无|不贴|不貼|없음");

    /** Whether a text is an SGF real, or with {@code integer} an SGF number, of a size that makes sense. */
    public static boolean isStandard(String text, boolean integer) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int end = skipDigits(text, start);
        if (end == start || end - start > MAX_DIGITS) {
            return false;
        }
        return end == text.length()
                || (!integer
                        && text.charAt(end) == '.'
                        && end + 1 < text.length()
                        && skipDigits(text, end + 1) == text.length()
                        && text.length() < Byte.MAX_VALUE);
    }

    /** The one amount in a text; null if it holds none or several. */
    public static @Nullable Amount read(String text) {
        if (isStandard(text, false)) {
            return new Amount(Double.parseDouble(text), false);
        }
        String folded = Spelling.fold(text);
        Amount amount = inFolded(folded);
        if (amount == null) {
            return NOTHING.matcher(folded).find() && !DIGIT.matcher(folded).find() ? new Amount(0, false) : null;
        }
        return NEGATIVE.matcher(folded).find() ? new Amount(-amount.value, amount.inStones) : amount;
    }

    static @Nullable Amount inFolded(String folded) {
        String text =
                HALF.matcher(PARTS_OF.matcher(folded).replaceAll(" $2/$1")).replaceAll(" 1/2");
        Matcher number = NUMBER.matcher(text);
        if (!number.find() || DIGIT.matcher(text).find(number.end())) {
            return null;
        }
        double value;
        if (number.group("decimal") != null) {
            value = Double.parseDouble(number.group("decimal").replaceAll("\\D", "."));
        } else {
            value = Double.parseDouble(number.group("top")) / Double.parseDouble(number.group("bottom"));
            value += number.group("whole") == null ? 0 : Double.parseDouble(number.group("whole"));
        }
        return value >= 5e8 ? null : new Amount(value, STONES.matcher(text).find());
    }

    /** In points, to the nearest quarter. */
    public Quarters points() {
        return new Quarters(Math.round(value * (inStones ? 8 : 4)));
    }

    /** Whether {@link #points} needs no rounding. */
    public boolean isExact() {
        return points().count() == value * (inStones ? 8 : 4);
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
