package org.goreferee.sgf;

import java.util.EnumMap;
import java.util.Map;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameInfo;
import org.goreferee.record.InfoField;
import org.goreferee.record.StoredSettings;
import org.goreferee.rules.Quarters;
import org.goreferee.sgf.NodeReader.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Results;

/** Puts the game information of a line together, and reports what it lacks. */
final class InfoReader {
    private static final InfoField[] FIELDS = InfoField.values();

    private InfoReader() {}

    static GameInfo read(GameNodes nodes, int handicap, Findings findings) {
        String ruleName = nodes.value(Property.RU);
        String komi = nodes.value(Property.KM);
        String result = nodes.value(Property.RE);
        NamedRules rules = ruleName == null ? null : NamedRules.read(ruleName);
        GameInfo info = new GameInfo(
                nodes.dialect().size(),
                rules == null ? null : rules.variant(),
                komi == null ? null : Quarters.nearest(Double.parseDouble(komi)),
                handicap,
                result == null ? null : Results.standard(result),
                rules == null ? nodes.settings() : nodes.settings().or(StoredSettings.of(rules.switches())),
                details(nodes));
        if (info.size() != null) {
            reportGaps(nodes, info, findings);
        }
        return info;
    }

    private static Map<InfoField, String> details(GameNodes nodes) {
        Map<InfoField, String> details = new EnumMap<>(InfoField.class);
        for (InfoField field : FIELDS) {
            String value = nodes.value(Property.named(field.property()));
            if (value != null && !value.isEmpty()) {
                details.put(field, value);
            }
        }
        return details;
    }

    private static void reportGaps(GameNodes nodes, GameInfo info, Findings findings) {
        Given komi = nodes.given(Property.KM);
        if (komi == null) {
            findings.add(Code.MISSING_KOMI, nodes.tree().offset(0));
        } else if (nodes.dialect().isFox() && info.handicap() == 0 && Quarters.ZERO.equals(info.komi())) {
            // Fox has written KM[0] for even games that were played with komi.
            findings.add(Code.KOMI_DOUBTFUL, komi.offset(), "0");
        }
        if (nodes.given(Property.RU) == null) {
            findings.add(Code.MISSING_RULES, nodes.tree().offset(0));
        }
    }
}
