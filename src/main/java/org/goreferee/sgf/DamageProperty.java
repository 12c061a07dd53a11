package org.goreferee.sgf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.Code;
import org.goreferee.Named;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.SourceText;
import org.goreferee.record.Damage;
import org.goreferee.record.GameRecord;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file's {@link Damage} into the node where it was found, as {@code DAMAGE[invalid-move:B ?]}, and reads it back.
 * The value is the code of the diagnostic and what it quoted. Users store such files, so a code keeps its meaning here.
 */
final class DamageProperty {
    static final String NAME = "DAMAGE";

    private DamageProperty() {}

    /** The escaped values to be written, by node. What was found outside the game's nodes goes to its root. */
    static Map<Integer, List<String>> valuesOf(GameRecord game) {
        Map<Integer, List<String>> values = new HashMap<>();
        GameRecord.Origin origin = game.origin();
        for (Finding finding : game.findings().listed()) {
            if (origin != null && Damage.isCarried(finding)) {
                int node = finding.offset() > origin.endOffset()
                        ? 0
                        : Math.max(0, game.tree().nodeAt(finding.offset()));
                values.computeIfAbsent(node, key -> new ArrayList<>()).add(value(finding.code(), finding.arguments()));
            }
        }
        SourceText.Part decoding = game.decoding();
        if (decoding != null && decoding.lostBytes() && !game.findings().has(Code.INVALID_BYTES)) {
            // Only so many findings of a kind are listed for a collection, but every game must say what it lost.
            values.computeIfAbsent(0, key -> new ArrayList<>())
                    .add(value(
                            Code.INVALID_BYTES,
                            List.of(decoding.choice().encoding().name())));
        }
        return values;
    }

    static String value(Code code, List<String> arguments) {
        return code.id() + ":" + CleanNode.escape(String.join(" ", arguments).strip());
    }

    /** Reports what a value says, and returns the code in it. Null if the value is not ours. */
    static @Nullable Code read(PropertyCursor cursor, Findings findings) {
        String value = cursor.value();
        Code code = codeOf(value);
        if (code != null) {
            Code carried =
                    switch (code.severity()) {
                        case ERROR -> Code.EARLIER_LOSS;
                        case WARNING, INFO -> Code.EARLIER_WARNING;
                    };
            findings.add(carried, cursor.valueOffset(), code.id(), value.substring(value.indexOf(':') + 1));
        }
        return code;
    }

    static boolean losesMove(String value) {
        Code code = codeOf(value);
        return code != null && Damage.losesMove(code);
    }

    private static @Nullable Code codeOf(String value) {
        int colon = value.indexOf(':');
        return colon < 0 ? null : Named.find(Code.values(), value.substring(0, colon));
    }
}
