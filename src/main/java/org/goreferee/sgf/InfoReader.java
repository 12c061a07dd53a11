package org.goreferee.sgf;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Rules.KoRule;
import org.goreferee.Variant;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.KomiCheck;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.Trait;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.GivenInfo.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Results;
import org.jspecify.annotations.Nullable;

/** Puts the game information of a line together, and checks komi, margin, rules and handicap against each other. */
final class InfoReader {
    /** A larger komi is sometimes given in place of handicap stones, but more often it is a slip, such as 65 for 6.5. */
    private static final Quarters MAX_USUAL_KOMI = Quarters.ofPoints(49);

    private static final String LEELA_ZERO = "Leela Zero";
    private static final InfoField[] FIELDS = InfoField.values();

    private final GameNodes nodes;
    private final HandicapStart start;
    private final Findings findings;
    private final @Nullable NamedRules rules;
    private final @Nullable GameResult result;
    private final StoredSettings settings;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Set<RecordDoubt> doubts = EnumSet.noneOf(RecordDoubt.class);
    private @Nullable Quarters komi;

    InfoReader(GameNodes nodes, HandicapStart start, Findings findings) {
        this.nodes = nodes;
        this.start = start;
        this.findings = findings;
        String ruleName = nodes.value(Property.RU);
        String points = nodes.value(Property.KM);
        String outcome = nodes.value(Property.RE);
        rules = ruleName == null ? null : NamedRules.read(ruleName);
        komi = points == null ? null : Quarters.nearest(Double.parseDouble(points));
        result = outcome == null ? null : Results.standard(outcome);
        if (outcome != null && Results.isZeroMargin(outcome)) {
            traits.add(Trait.ZERO_MARGIN);
        }
        if (rules != null && rules.hasCleanupPhases()) {
            traits.add(Trait.CLEANUP_PHASES);
        }
        Switches switches = rules == null ? Switches.NONE : rules.switches();
        if ("Chinese".equalsIgnoreCase(ruleName) && isFromComputerMatch()) {
            traits.add(Trait.NO_STONES_LIFTED);
            switches = switches.withKo(KoRule.POSITIONAL);
        }
        settings = rules == null ? nodes.settings() : nodes.settings().or(StoredSettings.of(switches));
    }

    /** CGOS names itself in PC. In a match of Leela Zero's, both players bear that name. */
    private boolean isFromComputerMatch() {
        return startsWith(Property.PC, "(CGOS)")
                || (startsWith(Property.PB, LEELA_ZERO) && startsWith(Property.PW, LEELA_ZERO));
    }

    private boolean startsWith(Property property, String prefix) {
        String value = nodes.value(property);
        return value != null && value.startsWith(prefix);
    }

    /** As much of a merged game's information as judging its moves needs. */
    static RecordInfo rulesOnly(@Nullable BoardSize size, @Nullable Given named) {
        NamedRules rules = named == null || named.value() == null ? null : NamedRules.read(named.value());
        return new RecordInfo(
                size,
                rules == null ? null : rules.variant(),
                null,
                0,
                null,
                rules == null ? StoredSettings.NONE : StoredSettings.of(rules.switches()),
                Map.of());
    }

    RecordInfo read() {
        BoardSize size = nodes.dialect().size();
        if (size != null) {
            if (settings.doubts() != null) {
                doubts.addAll(settings.doubts());
            } else {
                checkKomi();
                checkRules();
                if (start.mismatched()) {
                    doubts.add(RecordDoubt.HANDICAP);
                }
            }
            if (nodes.given(Property.RE) != null && nodes.value(Property.RE) == null) {
                doubts.add(RecordDoubt.RESULT_UNREADABLE);
            }
            doubts.addAll(nodes.damageDoubts(findings));
            report();
        }
        return new RecordInfo(
                size,
                rules == null ? null : rules.variant(),
                komi,
                start.handicap(),
                result,
                doubts.isEmpty() ? settings : settings.withDoubts(doubts),
                details(),
                traits);
    }

    private void checkKomi() {
        Rules played = settings.switches().applyTo((rules == null ? Variant.JAPANESE : rules.variant()).rules());
        RecordDoubt doubt = KomiCheck.doubt(played, komi, result);
        if (komi == null && nodes.komiUnreadable()) {
            doubts.add(RecordDoubt.KOMI_UNKNOWN);
        } else if (nodes.dialect().isFox() && start.handicap() == 0 && Quarters.ZERO.equals(komi)) {
            checkZeroOfFox(played, doubt == null);
        } else if (doubt != null) {
            doubts.add(doubt);
        } else if (komi != null
                && komi.abs().count() > MAX_USUAL_KOMI.count()
                && !nodes.dialect().isOwn()) {
            doubts.add(RecordDoubt.KOMI_UNUSUAL);
        }
    }

    /** Fox has written KM[0] for even games that were played with komi. Only a margin tells which it was. */
    private void checkZeroOfFox(Rules played, boolean zeroFits) {
        Quarters usual = played.variant().komi();
        if (!zeroFits && KomiCheck.doubt(played, usual, result) == null) {
            komi = usual;
            doubts.add(RecordDoubt.KOMI_INFERRED);
        } else if (!zeroFits || result == null || !result.isCount()) {
            doubts.add(RecordDoubt.KOMI_UNKNOWN);
        }
    }

    private void checkRules() {
        if (rules == null
                && (nodes.given(Property.RU) != null || nodes.dialect().hasKomiInStones())) {
            doubts.add(RecordDoubt.RULES_UNKNOWN);
        } else if (rules != null && !rules.unsupported().isEmpty()) {
            doubts.add(RecordDoubt.RULES_UNSUPPORTED);
        }
    }

    /** An unknown RU and a wrong HA were reported when they were read. */
    private void report() {
        KomiCheck.report(doubts, komi, result, offsetOf(Property.KM), findings);
        if (komi == null) {
            findings.add(Code.MISSING_KOMI, offsetOf(Property.KM));
        }
        if (nodes.given(Property.RU) == null) {
            findings.add(
                    doubts.contains(RecordDoubt.RULES_UNKNOWN) ? Code.RULES_DOUBTFUL : Code.MISSING_RULES,
                    offsetOf(Property.RU));
        } else if (rules != null && doubts.contains(RecordDoubt.RULES_UNSUPPORTED)) {
            findings.add(Code.RULES_UNSUPPORTED, offsetOf(Property.RU), rules.unsupported());
        }
    }

    private int offsetOf(Property property) {
        Given given = nodes.given(property);
        return given == null ? nodes.tree().offset(0) : given.offset();
    }

    private Map<InfoField, String> details() {
        Map<InfoField, String> details = new EnumMap<>(InfoField.class);
        for (InfoField field : FIELDS) {
            String value = nodes.value(Property.named(field.property()));
            if (value != null && !value.isEmpty()) {
                details.put(field, value);
            }
        }
        return details;
    }
}
