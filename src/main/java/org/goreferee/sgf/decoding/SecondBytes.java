package org.goreferee.sgf.decoding;

import java.util.Arrays;
import java.util.Set;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.Runs;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Utf8Buffer;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Identifiers;

/**
 * In GBK, Big5 and Shift_JIS the second byte of a character can look like a backslash or a closing bracket. Most programs
 * write it as it is, but those that follow FF[4] to the letter escape it, and some cut a name between the two bytes. Which
 * of these happened shows in whether SGF goes on after the bracket.
 */
public final class SecondBytes {
    private static final Set<String> AFFECTED = Set.of("GBK", "Shift_JIS", "Big5", "Big5-HKSCS");

    /** A byte that starts no character in any of them. */
    private static final int NO_CHARACTER = 0xFF;

    private SecondBytes() {}

    /** A copy for finding the games before the charset is known, in which no second byte escapes a bracket. */
    public static byte[] withoutFalseEscapes(byte[] bytes, int length) {
        byte[] masked = Arrays.copyOf(bytes, length);
        for (int at = 0; at + 1 < length; at++) {
            if (masked[at] < 0 && masked[at + 1] == '\\') {
                masked[at + 1] = '_';
            }
        }
        return masked;
    }

    /** A game as most programs write it, so that it can be decoded before it is parsed. */
    static Runs unescape(Runs game, Encoding encoding) {
        if (!AFFECTED.contains(encoding.name())) {
            return game;
        }
        SourceText raw = SourceText.of(game.bytes());
        Utf8Buffer out = new Utf8Buffer(raw.length());
        int at = 0;
        for (Runs.Run run : game) {
            int legacyStart = game.isUtf8(run) ? run.end() : run.start();
            out.append(raw.bytes(), at, Math.max(at, legacyStart));
            for (at = Math.max(at, legacyStart); at < run.end(); ) {
                at = copyCharacter(raw, at, encoding, out);
            }
        }
        SourceText plain = out.append(raw.bytes(), at, raw.length()).toSourceText("");
        // The buffer has the game's size, so it needs no second copy unless escapes were taken out.
        return Decoder.valuesOf(
                plain.length() == plain.bytes().length ? plain.bytes() : Arrays.copyOf(plain.bytes(), plain.length()));
    }

    /** Returns the offset after the character. */
    private static int copyCharacter(SourceText raw, int at, Encoding encoding, Utf8Buffer out) {
        int first = raw.at(at) & 0xFF;
        boolean isKana = first >= 0xA0 && first <= 0xDF && encoding.name().equals("Shift_JIS");
        if (first <= 0x80 || first == NO_CHARACTER || isKana || at + 1 == raw.length()) {
            out.append(first);
            return at + 1;
        }
        if (raw.at(at + 1) == ']' && propertyFollows(raw, at + 2)) {
            out.append(NO_CHARACTER);
            return at + 1;
        }
        int second = isEscape(raw, at + 1) ? at + 2 : at + 1;
        out.append(first).append(raw.at(second));
        return second + 1;
    }

    private static boolean isEscape(SourceText raw, int at) {
        if (raw.at(at) != '\\') {
            return false;
        }
        return raw.at(at + 1) == ']'
                ? !valueCanEndBefore(raw, at + 2)
                : raw.at(at + 1) == '\\' && raw.at(at + 2) == ']' && valueCanEndBefore(raw, at + 3);
    }

    private static boolean propertyFollows(SourceText raw, int from) {
        int at = raw.skipBlanks(from);
        return (SourceText.isCapital(raw.at(at))
                        && Identifiers.propertyAt(raw, at).isStandard())
                || GameStarts.startsMove(raw, at);
    }

    private static boolean valueCanEndBefore(SourceText raw, int from) {
        int at = raw.skipBlanks(from);
        byte next = raw.at(at);
        while (SourceText.isCapital(raw.at(at))) {
            at++;
        }
        return at == raw.length() || ";()".indexOf(next) >= 0 || raw.at(at) == '[' || propertyFollows(raw, from);
    }
}
