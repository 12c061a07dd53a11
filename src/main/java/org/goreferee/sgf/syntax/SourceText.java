package org.goreferee.sgf.syntax;

import java.nio.charset.StandardCharsets;

/**
 * The text of a file as UTF-8, whatever it was saved in. A file that is UTF-8 already is used without a copy.
 *
 * <p>Two bytes that UTF-8 never uses stand for characters of a wrapper that were taken out, such as a mail's quote
 * marks. Each takes one column, so places still match the file as it was sent.
 */
public final class SourceText {

    /** Stands for nothing. */
    public static final byte REMOVED = (byte) 0xFF;

    /** Stands for a line break that the wrapper spelled out, as in {@code <br>}. */
    public static final byte SPELLED_BREAK = (byte) 0xFE;

    private static final int EXCERPT_BYTES = 256;

    private final byte[] bytes;
    private final int length;
    private final String charset;

    /** Takes over the array, which must not change afterwards. */
    public SourceText(byte[] bytes, int length, String charset) {
        this.bytes = bytes;
        this.length = length;
        this.charset = charset;
    }

    /** The array itself, for scanning; only its first {@link #length()} bytes count. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    /** The name of the charset that the file was read in. */
    public String charset() {
        return charset;
    }

    /** The byte at an offset, or 0 outside the text. */
    public byte at(int offset) {
        return offset >= 0 && offset < length ? bytes[offset] : 0;
    }

    /** The first offset from the given one that holds no white space, padding or byte order mark. */
    public int skipBlanks(int from) {
        int at = from;
        while (at < length) {
            if (isBlank(bytes[at])) {
                at++;
            } else if (hasByteOrderMarkAt(at)) {
                at += 3;
            } else {
                break;
            }
        }
        return at;
    }

    boolean hasByteOrderMarkAt(int offset) {
        return at(offset) == (byte) 0xEF && at(offset + 1) == (byte) 0xBB && at(offset + 2) == (byte) 0xBF;
    }

    /** The start of a stretch, for a message. */
    String excerpt(int from, int to) {
        Utf8Buffer excerpt = new Utf8Buffer(EXCERPT_BYTES);
        for (int at = from; at < Math.min(to, from + EXCERPT_BYTES); at++) {
            if (bytes[at] != REMOVED) {
                excerpt.append(bytes[at] == SPELLED_BREAK ? ' ' : bytes[at]);
            }
        }
        return excerpt.toString().strip();
    }

    /** A stretch with one character for each byte, for matching ASCII patterns by offset. */
    public String latin1(int from, int to) {
        return new String(bytes, from, Math.min(to, length) - from, StandardCharsets.ISO_8859_1);
    }

    /** White space, control characters such as padding and DOS's end-of-file mark, and what a wrapper left. */
    static boolean isBlank(byte value) {
        return value <= ' ' && value >= SPELLED_BREAK;
    }

    static boolean isCapital(byte value) {
        return value >= 'A' && value <= 'Z';
    }

    public static boolean isLetter(byte value) {
        return isCapital(value) || (value >= 'a' && value <= 'z');
    }
}
