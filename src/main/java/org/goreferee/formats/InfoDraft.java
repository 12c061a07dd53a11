package org.goreferee.formats;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Kind;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Variant;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Damage;
import org.goreferee.record.KomiCheck;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.values.Dates;
import org.goreferee.sgf.values.NamedRules;
import org.jspecify.annotations.Nullable;

/** Gathers a game's information. A value that is absent or empty is passed over, and one that is unreadable is reported. */
final class InfoDraft {

    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1F]");
    private static final Pattern CONTROL_BUT_BREAK = Pattern.compile("[\\x00-\\x1F&&[^\\n]]");
    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,6}");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,4}(?:\\.\\d{1,4})?");
    private static final Pattern DAY = Pattern.compile("(\\d{4})[-:/.] *(\\d{1,2})[-:/.] *(\\d{1,2})(?!\\d)");
    private static final Pattern RANK = Pattern.compile("(\\d{1,2}) ?(?:([k급级級])|([d단段]?p)|[d단段])([*?]?)");

    private final Findings findings;
    private final Map<InfoField, String> details = new EnumMap<>(InfoField.class);
    private @Nullable Quarters komi;
    private @Nullable GameResult result;
    private @Nullable NamedRules rules;
    private boolean namesRules;
    private boolean resultUnreadable;

    InfoDraft(Findings findings) {
        this.findings = findings;
    }

    /** A margin of zero is one that the server left out. */
    static GameResult winBy(Color winner, double margin) {
        Quarters points = Quarters.nearest(margin);
        return points.signum() > 0
                ? new GameResult(Kind.COUNT, winner, points)
                : GameResult.win(winner, Kind.UNSPECIFIED);
    }

    /** The first value of a field counts. Only the comment may have several lines. */
    void put(InfoField field, @Nullable TextLine value) {
        Pattern blanks = field == InfoField.COMMENT ? CONTROL_BUT_BREAK : CONTROL;
        String text = value == null
                ? ""
                : blanks.matcher(value.text()).replaceAll(" ").strip();
        if (!text.isEmpty()) {
            details.putIfAbsent(field, text);
        }
    }

    void rank(InfoField field, @Nullable TextLine value) {
        put(field, value == null ? null : value.with(spellRank(value.text())));
    }

    /** A rank as FF[4] recommends, if it is one of kyu, dan or professional dan; otherwise as it is. */
    static String spellRank(String text) {
        Matcher rank = RANK.matcher(text.toLowerCase(Locale.ROOT));
        if (!rank.matches()) {
            return text;
        }
        return rank.group(1) + (rank.group(2) != null ? "k" : rank.group(3) != null ? "p" : "d") + rank.group(4);
    }

    /** The day, without the time that may follow it. */
    void date(@Nullable TextLine value) {
        if (value == null || value.isEmpty()) {
            return;
        }
        Matcher day = DAY.matcher(value.text());
        String date = Dates.inWords(
                day.lookingAt()
                        ? day.group(1) + "-" + day.group(2) + "-" + day.group(3)
                        : value.text().split("\\[", 2)[0]);
        if (date == null) {
            unreadable(value);
        } else {
            put(InfoField.DATE, value.with(date));
        }
    }

    void komi(double points, TextLine source) {
        komi = Quarters.nearest(points);
        if (komi.decimal().doubleValue() != points) {
            findings.add(Code.KOMI_DOUBTFUL, source.offset(), komi.toString());
        }
    }

    void doubtfulKomi(double points, TextLine source) {
        komi = Quarters.nearest(points);
        findings.add(Code.KOMI_DOUBTFUL, source.offset(), komi.toString());
    }

    /** Null stands for a result that could not be read. */
    void result(@Nullable GameResult read, TextLine source) {
        result = read;
        resultUnreadable = read == null;
        if (read == null) {
            unreadable(source);
        }
    }

    void rules(TextLine name) {
        namesRules = true;
        rules = NamedRules.read(name.text());
        if (rules == null) {
            findings.add(Code.UNKNOWN_RULES, name.offset(), name.text());
        }
    }

    @Nullable
    Integer integer(@Nullable TextLine value) {
        return value != null && isReadable(value, INTEGER) ? Integer.valueOf(value.text()) : null;
    }

    @Nullable
    Double decimal(TextLine value) {
        return isReadable(value, DECIMAL) ? Double.valueOf(value.text()) : null;
    }

    /** Also reports what the record lacks, so it must be called only once. */
    RecordInfo finish(BoardSize size, int handicap, boolean lostMove) {
        if (komi == null) {
            findings.add(Code.MISSING_KOMI, 0);
        }
        if (!namesRules) {
            findings.add(Code.MISSING_RULES, 0);
        }
        Set<RecordDoubt> doubts = Damage.doubts(findings, lostMove);
        Rules played = rules == null
                ? Variant.JAPANESE.rules()
                : rules.switches().applyTo(rules.variant().rules());
        RecordDoubt ofKomi = KomiCheck.doubt(played, komi, result);
        if (findings.has(Code.KOMI_DOUBTFUL)) {
            doubts.add(RecordDoubt.KOMI_UNUSUAL);
        } else if (ofKomi != null) {
            doubts.add(ofKomi);
            KomiCheck.report(doubts, komi, result, 0, findings);
        }
        if (findings.has(Code.HANDICAP_MISMATCH)) {
            doubts.add(RecordDoubt.HANDICAP);
        }
        if (resultUnreadable) {
            doubts.add(RecordDoubt.RESULT_UNREADABLE);
        }
        if (namesRules && rules == null) {
            doubts.add(RecordDoubt.RULES_UNKNOWN);
        }
        StoredSettings settings = StoredSettings.of(rules == null ? Switches.NONE : rules.switches())
                .withDoubts(doubts.isEmpty() ? null : doubts);
        return new RecordInfo(size, rules == null ? null : rules.variant(), komi, handicap, result, settings, details);
    }

    private boolean isReadable(TextLine value, Pattern form) {
        boolean readable = form.matcher(value.text()).matches();
        if (!readable && !value.isEmpty()) {
            unreadable(value);
        }
        return readable;
    }

    private void unreadable(TextLine value) {
        findings.add(Code.UNREADABLE_VALUE, value.offset(), value.text());
    }
}
