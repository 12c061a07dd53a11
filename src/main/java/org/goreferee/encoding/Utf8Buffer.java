package org.goreferee.encoding;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Growing UTF-8 text. Unlike a StringBuilder it does not double in size at the first character outside Latin-1. */
public final class Utf8Buffer {

    private byte[] bytes;
    private int length;

    public Utf8Buffer(int capacity) {
        bytes = new byte[capacity];
    }

    public int length() {
        return length;
    }

    /** Appends one byte. */
    public Utf8Buffer append(int value) {
        reserve(1);
        bytes[length++] = (byte) value;
        return this;
    }

    public Utf8Buffer append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
        return this;
    }

    public Utf8Buffer append(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        return append(encoded, 0, encoded.length);
    }

    public Utf8Buffer append(Utf8Buffer other) {
        return append(other.bytes, 0, other.length);
    }

    public void truncate(int newLength) {
        length = newLength;
    }

    /** Hands the bytes over without a copy; the buffer must not be used again. */
    public SourceText toSourceText(String charset) {
        return new SourceText(bytes, length, charset);
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, length);
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    /** Makes room in one step, where growing by halves would hold two large arrays at once. */
    public void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more + 16, bytes.length + bytes.length / 2));
        }
    }
}
