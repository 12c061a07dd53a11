package org.goreferee.i18n;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.goreferee.i18n.LocaleFile.Translation;

/** Holds a translator's file to the English messages. */
final class LocaleCheck {
    /** What a decoder puts for bytes that are not in its charset. */
    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    private LocaleCheck() {}

    /**
     * Gives the file's warnings. An unknown key only warns, so that a file made for another release still opens.
     *
     * @throws BrokenLocaleException if a message of the file would be shown wrongly
     */
    static List<String> check(LocaleFile file, Map<String, String> english) {
        List<String> warnings = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Translation translation : file.translations()) {
            String key = translation.key();
            String original = english.get(key);
            checkEncoding(file, translation);
            if (original == null) {
                warnings.add(file.name() + ": the key " + key + " is unknown and has no effect."
                        + " To continue a text on a new line, end the line before with a backslash.");
            } else if (seen.add(key)) {
                checkPlaceholders(file, translation, original);
            } else {
                throw new BrokenLocaleException(file.name(), key + " is given twice; keep one");
            }
        }
        return warnings;
    }

    private static void checkEncoding(LocaleFile file, Translation translation) {
        // UTF-16 without its mark reads as UTF-8 with a zero byte beside every letter.
        if (translation.key().indexOf('\0') >= 0) {
            throw new BrokenLocaleException(file.name(), "it has a wrong encoding; save the file as UTF-8");
        }
        if (translation.message().indexOf(REPLACEMENT_CHARACTER) >= 0) {
            throw new BrokenLocaleException(
                    file.name(), translation.key() + " has lost a letter to a wrong encoding; save the file as UTF-8");
        }
    }

    private static void checkPlaceholders(LocaleFile file, Translation translation, String original) {
        Set<String> known = Placeholders.in(original);
        Set<String> unknown = new TreeSet<>(Placeholders.in(translation.message()));
        unknown.removeAll(known);
        if (!unknown.isEmpty()) {
            throw new BrokenLocaleException(
                    file.name(),
                    translation.key() + " has no placeholder " + braced(unknown) + "; it has " + braced(known));
        }
    }

    private static String braced(Set<String> names) {
        return names.isEmpty() ? "none" : "{" + String.join("}, {", names) + "}";
    }
}
