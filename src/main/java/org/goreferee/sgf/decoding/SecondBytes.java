package org.goreferee.sgf.decoding;

import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Identifiers;

/**
 * In GBK, Big5 and Shift_JIS the second byte of a character can look like a backslash or a closing bracket. Most writers
 * leave it alone, but those that follow FF[4] to the letter escape it. Whether SGF goes on afterwards tells them apart.
 */
final class SecondBytes {

    private final SourceText raw;
    private final byte[] bytes;
    private final int to;

    /** For the values of a game that ends at the given offset. */
    SecondBytes(SourceText raw, int to) {
        this.raw = raw;
        this.to = to;
        bytes = raw.bytes();
    }

    /** The closing bracket of a value whose charset is not known yet. */
    int likelyEndOfValue(int from) {
        int end = raw.find(']', from, to);
        while (end < to && bytes[end - 1] < 0 && !valueCanEndBefore(end + 1)) {
            end = raw.find(']', end + 1, to);
        }
        return end;
    }

    /** Decodes the rest of a value, and returns the offset of its closing bracket. */
    int appendValue(int from, Encoding encoding, Transcoder out) {
        int pending = from;
        int at = from;
        while (at < to && bytes[at] != ']') {
            if (!encoding.isLeadByte(bytes[at]) || at + 1 == to) {
                at++;
            } else if (bytes[at + 1] == ']' && propertyFollows(at + 2)) {
                // The writer cut the value in the middle of a character.
                at++;
            } else if (isEscaped(at + 1)) {
                out.append(bytes, pending, at, encoding);
                out.append(new byte[] {bytes[at], bytes[at + 2]}, 0, 2, encoding);
                at += 3;
                pending = at;
            } else {
                at += 2;
            }
        }
        out.append(bytes, pending, at, encoding);
        return at;
    }

    private boolean isEscaped(int at) {
        if (bytes[at] != '\\' || at + 1 >= to) {
            return false;
        }
        if (bytes[at + 1] == ']') {
            return !valueCanEndBefore(at + 2);
        }
        return bytes[at + 1] == '\\' && raw.at(at + 2) == ']' && valueCanEndBefore(at + 3);
    }

    private boolean propertyFollows(int from) {
        int at = skipAsciiBlanks(from);
        return (SourceText.isCapital(raw.at(at))
                        && Identifiers.propertyAt(raw, at).isStandard())
                || GameStarts.startsMove(raw, at);
    }

    private boolean valueCanEndBefore(int from) {
        int at = skipAsciiBlanks(from);
        byte next = raw.at(at);
        while (SourceText.isCapital(raw.at(at))) {
            at++;
        }
        return at == bytes.length || ";()".indexOf(next) >= 0 || raw.at(at) == '[' || propertyFollows(from);
    }

    private int skipAsciiBlanks(int from) {
        int at = from;
        while (at < bytes.length && SourceText.isBlank(bytes[at])) {
            at++;
        }
        return at;
    }
}
