package org.goreferee.sgf;

import java.math.BigDecimal;
import java.util.Locale;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.diagnostic.ExpectedValue;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.values.Amount;
import org.goreferee.sgf.values.Dates;
import org.goreferee.sgf.values.Durations;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Results;
import org.goreferee.sgf.values.Sizes;
import org.jspecify.annotations.Nullable;

/** Checks a single value that is neither a point nor free text, and gives its FF[4] spelling. */
final class ValueReader {

    private final Dialect dialect;
    private final Findings findings;
    private Property property = Property.PRIVATE;
    private String text = "";
    private int offset;
    private boolean respelled;
    private String overtime = "";

    ValueReader(Dialect dialect, Findings findings) {
        this.dialect = dialect;
        this.findings = findings;
    }

    /** The clean value, or null if it cannot be read. */
    @Nullable
    String read(Property readProperty, String readText, int readOffset) {
        property = readProperty;
        text = readText;
        offset = readOffset;
        respelled = false;
        overtime = "";
        return switch (property) {
            case KM -> komi();
            case HA -> handicap();
            case RE -> result();
            case DT -> date();
            case RU -> rules();
            case TM -> time();
            case SZ -> size();
            case GM -> gameType();
            case FF -> numberBetween(1, 4);
            case ST -> numberBetween(0, 3);
            case PM -> numberBetween(0, 2);
            default -> byType();
        };
    }

    /** What the last value, a TM, said beside the main time; else empty. */
    String overtime() {
        return overtime;
    }

    /** Whether the last value was reworded, rescaled or rounded, so that only its original says what was written. */
    boolean wasRespelled() {
        return respelled;
    }

    private @Nullable String byType() {
        return switch (property.type()) {
            case NONE -> text.isEmpty() ? text : invalid(ExpectedValue.EMPTY);
            case DOUBLE -> text.isEmpty() ? readAs("1") : numberBetween(1, 2);
            case NUMBER -> number(true);
            case REAL -> number(false);
            default -> color();
        };
    }

    private @Nullable String color() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "b", "black", "1" -> readAs("B");
            case "w", "white", "2" -> readAs("W");
            default -> invalid(ExpectedValue.COLOR);
        };
    }

    private @Nullable String number(boolean integer) {
        if (Amount.isStandard(text, integer)) {
            return text;
        }
        String dotted = text.replace(',', '.').replaceFirst("^(-?)\\.", "$10.");
        if (Amount.isStandard(dotted, false)) {
            BigDecimal number = new BigDecimal(dotted).stripTrailingZeros();
            if (!integer || number.scale() <= 0) {
                return readAs(number.toPlainString());
            }
        }
        return invalid(integer ? ExpectedValue.WHOLE_NUMBER : ExpectedValue.NUMBER);
    }

    private @Nullable String numberBetween(int least, int most) {
        boolean fits = text.length() == 1 && text.charAt(0) >= '0' + least && text.charAt(0) <= '0' + most;
        return fits ? text : invalid(least + "–" + most);
    }

    private String gameType() {
        if (!dialect.isGo()) {
            findings.add(Code.NOT_GO, offset, text);
            return text;
        }
        if (dialect.hasUnsupportedBoard()) {
            findings.add(Code.BOARD_UNSUPPORTED, offset, text);
            return text;
        }
        return readAs("1");
    }

    private String size() {
        if (!dialect.isGo()) {
            return text;
        }
        BoardSize size = Sizes.read(text);
        if (size == null) {
            findings.add(Code.INVALID_SIZE, offset, text);
        }
        return size == null ? text : readAs(Sizes.spelling(size));
    }

    private @Nullable String komi() {
        Amount written = Amount.read(text);
        if (written == null) {
            return invalid(ExpectedValue.KOMI);
        }
        Quarters komi = dialect.komi(written);
        if (!komi.equals(written.points())) {
            findings.add(Code.KOMI_SCALED, offset, text, komi.toString());
        } else if (!Amount.isStandard(text, false) || !written.isExact()) {
            readAs(komi.toString());
        }
        respelled = !komi.equals(written.points()) || !written.isExact() || written.inStones();
        return komi.toString();
    }

    private @Nullable String handicap() {
        Integer stones = Sizes.handicap(text);
        return stones == null ? invalid(ExpectedValue.STONES) : readAs(stones.toString());
    }

    private @Nullable String result() {
        if (text.equals(Results.UNKNOWN) || Results.isZeroMargin(text)) {
            return text;
        }
        if (Results.saysUnknown(text)) {
            return readAs(Results.UNKNOWN);
        }
        GameResult standard = Results.standard(text);
        GameResult written = standard != null ? standard : Results.inWords(text);
        if (written == null) {
            return invalid(ExpectedValue.RESULT);
        }
        GameResult result = Results.namesUnit(text) ? written : dialect.result(written);
        if (!result.equals(written)) {
            findings.add(Code.RESULT_SCALED, offset, text, result.toString());
            respelled = true;
            return result.toString();
        }
        return standard != null ? result.toString() : readAs(result.toString());
    }

    private @Nullable String date() {
        if (Dates.isStandard(text)) {
            return text;
        }
        String date = Dates.inWords(text);
        if (date == null && Dates.isAmbiguous(text)) {
            findings.add(Code.AMBIGUOUS_DATE, offset, text);
            return null;
        }
        return date == null ? invalid(ExpectedValue.DATE) : readAs(date);
    }

    private @Nullable String rules() {
        if (NamedRules.read(text) == null) {
            findings.add(Code.UNKNOWN_RULES, offset, text);
            return null;
        }
        return text;
    }

    private @Nullable String time() {
        Durations.TimeLimit limit = Amount.isStandard(text, false) ? null : Durations.read(text);
        if (limit == null) {
            return number(false);
        }
        String seconds = Long.toString(limit.seconds());
        if (limit.overtime().isEmpty()) {
            return readAs(seconds);
        }
        overtime = limit.overtime();
        respelled = true;
        findings.add(Code.OVERTIME_IN_TIME_LIMIT, offset, text, seconds, overtime);
        return seconds;
    }

    private String readAs(String clean) {
        if (!clean.equals(text)) {
            findings.add(Code.NONSTANDARD_VALUE, offset, property.name(), text, clean);
            respelled = true;
        }
        return clean;
    }

    private @Nullable String invalid(ExpectedValue expected) {
        return invalid(expected.phrase());
    }

    private @Nullable String invalid(String expected) {
        findings.add(Code.INVALID_VALUE, offset, property.name(), text, expected);
        return null;
    }
}
