package org.goreferee.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A charset as files use it.
 *
 * @param name the usual name
 * @param charset what decodes it. That is the Windows superset, because programs that write the usual name produce it
 */
public record Encoding(String name, Charset charset) {
    public static final Encoding UTF_8 = new Encoding("UTF-8", StandardCharsets.UTF_8);
    static final Encoding UTF_16LE = new Encoding("UTF-16LE", StandardCharsets.UTF_16LE);
    static final Encoding LATIN_1 = of("ISO-8859-1", "windows-1252");

    private static final int WIDE_HEAD_BYTES = 8;
    private static final int CHUNK_CHARACTERS = 256;

    /** The encoding of a label in any common spelling, or null if there is none. */
    public static @Nullable Encoding named(String label) {
        return label.equalsIgnoreCase(UTF_8.name) ? UTF_8 : EncodingLabels.find(label);
    }

    /** UTF-16 or UTF-32, by the byte order mark, or else by the ASCII that every record starts with; otherwise null. */
    public static @Nullable Encoding ofWide(byte[] file) {
        if (file.length < 4 || (file[0] > 0 && file[1] > 0)) {
            return null;
        }
        // UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
        for (String name : List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")) {
            String head = new String(file, 0, Math.min(file.length, WIDE_HEAD_BYTES), Charset.forName(name));
            if (of(name, name).hasMark(file) || head.matches("(?s)[ -~\\s]{2}.*")) {
                return of(name, name);
            }
        }
        return null;
    }

    /** Whether this is a Unicode encoding, and a file starts with its byte order mark. */
    public boolean hasMark(byte[] file) {
        if (!name.startsWith("UTF")) {
            return false;
        }
        ByteBuffer mark = charset.encode("\uFEFF");
        return mark.equals(ByteBuffer.wrap(file, 0, Math.min(file.length, mark.remaining())));
    }

    /** Whether a range is well-formed text in this encoding. */
    public boolean fits(byte[] bytes, int from, int to) {
        return endOfWholeCharacters(bytes, from, to) == to;
    }

    /** The end of a range, less a last character that is cut short; -1 if anything before that is malformed. */
    public int endOfWholeCharacters(byte[] bytes, int from, int to) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer discarded = CharBuffer.allocate(Math.min(to - from + 2, CHUNK_CHARACTERS));
        CoderResult result;
        do {
            result = decoder.decode(input, discarded.clear(), false);
        } while (result.isOverflow());
        return result.isError() ? -1 : input.position();
    }

    /** Whether the syntax of a record can be found in the bytes before they are decoded. */
    public boolean extendsAscii() {
        String syntax = "(;B[\\])";
        return !name.contains("2022") && syntax.equals(new String(syntax.getBytes(StandardCharsets.US_ASCII), charset));
    }

    static Encoding of(String name, String charset) {
        return new Encoding(name, Charset.forName(charset));
    }
}
