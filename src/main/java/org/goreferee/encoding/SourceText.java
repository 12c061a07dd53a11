package org.goreferee.encoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The text of a file as UTF-8, whatever it was saved in. A file that is UTF-8 already is used without a copy. */
public final class SourceText {

    private static final int MAX_EXCERPT_BYTES = 256;
    private static final int MARK_BYTES = 3;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final byte[] bytes;
    private final int length;
    private final String charset;
    private final NavigableMap<Integer, Part> parts;

    /**
     * How a part of a file was decoded. The games of a collection may differ in that.
     *
     * @param lostBytes whether some bytes were no characters, and became U+FFFD
     */
    public record Part(CharsetChoice choice, boolean lostBytes) {}

    /** Takes over the array, which must not change afterwards. */
    public SourceText(byte[] bytes, int length, String charset) {
        this(bytes, length, charset, Collections.emptyNavigableMap());
    }

    private SourceText(byte[] bytes, int length, String charset, NavigableMap<Integer, Part> parts) {
        this.parts = parts;
        this.bytes = bytes;
        this.length = length;
        this.charset = charset;
    }

    /** Bytes as they are: UTF-8, or a file whose ASCII is to be searched before it is decoded. */
    public static SourceText of(byte[] bytes) {
        return new SourceText(bytes, bytes.length, Encoding.UTF_8.name());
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

    /** How the text at an offset was decoded; null if the file was UTF-8 already. */
    public @Nullable Part partAt(int offset) {
        Map.Entry<Integer, Part> part = parts.floorEntry(offset);
        return part == null ? null : part.getValue();
    }

    /** This text, marked as decoded like the part at an offset of the text that it was made from. */
    public SourceText decodedLike(SourceText source, int offset) {
        Part part = source.partAt(offset);
        return part == null ? this : withParts(new TreeMap<>(Map.of(0, part)));
    }

    SourceText withParts(NavigableMap<Integer, Part> byOffset) {
        return new SourceText(bytes, length, charset, byOffset);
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
            } else if (skipByteOrderMark(at) > at) {
                at += MARK_BYTES;
            } else {
                break;
            }
        }
        return at;
    }

    /** The offset after the byte order mark that stands at an offset, or that offset if there is none. */
    public int skipByteOrderMark(int from) {
        return at(from) == (byte) 0xEF && at(from + 1) == (byte) 0xBB && at(from + 2) == (byte) 0xBF
                ? from + MARK_BYTES
                : from;
    }

    /** The first byte in a range that is not ASCII, or the range's end. It tests eight bytes at a time. */
    public int skipAscii(int from, int to) {
        int at = from;
        while (at + Long.BYTES <= to && ((long) LONGS.get(bytes, at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    /** The first offset in a range that holds an ASCII character, or the range's end. */
    public int find(char wanted, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    /** The start of a stretch, for a message. */
    public String excerpt(int from, int to) {
        return string(from, Math.min(to, from + MAX_EXCERPT_BYTES)).strip();
    }

    public String string(int from, int to) {
        return new String(bytes, from, Math.min(to, length) - from, StandardCharsets.UTF_8);
    }

    /** A stretch with one character for each byte, for matching ASCII patterns by offset. */
    public String latin1(int from, int to) {
        return new String(bytes, from, Math.min(to, length) - from, StandardCharsets.ISO_8859_1);
    }

    /** White space, and control characters such as padding and DOS's end-of-file mark. */
    public static boolean isBlank(byte value) {
        return value >= 0 && value <= ' ';
    }

    public static boolean isCapital(byte value) {
        return value >= 'A' && value <= 'Z';
    }

    public static boolean isLetter(byte value) {
        return isCapital(value) || (value >= 'a' && value <= 'z');
    }
}
