package org.goreferee.encoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.goreferee.sgf.syntax.SourceText;

/** Recognises UTF-8 in place, without decoding it. */
public final class Utf8 {

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final byte ESCAPE = 0x1B;

    private Utf8() {}

    /** The first byte in a range that is not ASCII, or the range's end. */
    static int skipAscii(byte[] bytes, int from, int to) {
        int at = from;
        while (at + Long.BYTES <= to && ((long) LONGS.get(bytes, at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    /** The first escape character of an ASCII text, or its length. */
    static int firstEscape(byte[] ascii) {
        int at = 0;
        while (at + Long.BYTES <= ascii.length
                && ((((long) LONGS.get(ascii, at) ^ ONES * ESCAPE) - ONES) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < ascii.length && ascii[at] != ESCAPE) {
            at++;
        }
        return at;
    }

    public static boolean isValid(byte[] bytes, int from, int to) {
        int at = skipAscii(bytes, from, to);
        while (at < to) {
            int length = sequenceLength(bytes, at, to);
            if (length == 0) {
                return false;
            }
            at += length;
            if (at < to && bytes[at] >= 0) {
                at = skipAscii(bytes, at, to);
            }
        }
        return true;
    }

    /**
     * Whether a value is UTF-8 beyond doubt, a cut character allowed. A few two-byte sequences prove nothing, because
     * one Chinese or Korean character in ten is also such a sequence.
     */
    static boolean isEvident(byte[] bytes, int from, int to) {
        int shortOnes = 0;
        int longOnes = 0;
        int invalid = 0;
        boolean accentInWord = false;
        for (int at = skipAscii(bytes, from, to); at < to; at = skipAscii(bytes, at, to)) {
            int length = sequenceLength(bytes, at, to);
            if (length == 0) {
                invalid++;
            } else if (length == 2) {
                shortOnes++;
                accentInWord |= (bytes[at] & 0xFF) <= 0xC5
                        && ((at > 0 && SourceText.isLetter(bytes[at - 1]))
                                || (at + 2 < to && SourceText.isLetter(bytes[at + 2])));
            } else {
                longOnes++;
            }
            at += Math.max(1, length);
        }
        if (invalid == 0) {
            return longOnes > 0 || accentInWord || shortOnes >= 4;
        }
        return (longOnes >= 2 && invalid <= longOnes) || shortOnes >= 6 * invalid;
    }

    /** Whether there is a phonetic sign or a lone accent, which is how many Chinese characters read as UTF-8. */
    static boolean hasStraySign(byte[] bytes, int from, int to) {
        for (int at = skipAscii(bytes, from, to); at < to; at = skipAscii(bytes, at + 1, to)) {
            int lead = bytes[at] & 0xFF;
            if (lead >= 0xC9 && lead <= 0xCD && at > 0 && !SourceText.isLetter(bytes[at - 1])) {
                return true;
            }
        }
        return false;
    }

    /** Whether a range is well-formed up to a last character that lacks its end. */
    static boolean isCutShort(byte[] bytes, int from, int to) {
        int lead = to - 1;
        while (lead > from && (bytes[lead] & 0xC0) == 0x80) {
            lead--;
        }
        int value = bytes[lead] & 0xFF;
        int needed = value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
        return value >= 0xC2 && value <= 0xF4 && to - lead < needed && isValid(bytes, from, lead);
    }

    /** The length of the well-formed sequence that starts with a byte outside ASCII, or 0. */
    private static int sequenceLength(byte[] bytes, int at, int to) {
        int lead = bytes[at] & 0xFF;
        int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (lead < 0xC2 || lead > 0xF4 || at + length > to) {
            return 0;
        }
        for (int next = at + 1; next < at + length; next++) {
            if ((bytes[next] & 0xC0) != 0x80) {
                return 0;
            }
        }
        int second = bytes[at + 1] & 0xFF;
        boolean overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
        boolean noCharacter = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
        return overlong || noCharacter ? 0 : length;
    }
}
