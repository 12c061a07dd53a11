package org.goreferee.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A charset as files use it.
 *
 * @param name the usual name
 * @param charset what decodes it: the Windows superset, since that is what writers of the usual name produce
 */
public record Encoding(String name, Charset charset) {

    public static final Encoding UTF_8 = new Encoding("UTF-8", StandardCharsets.UTF_8);
    public static final Encoding UTF_16LE = of("UTF-16LE", "UTF-16LE");
    public static final Encoding LATIN_1 = of("ISO-8859-1", "windows-1252");
    public static final Encoding SHIFT_JIS = of("Shift_JIS", "windows-31j");
    static final Encoding GBK = of("GBK", "GB18030");
    static final Encoding BIG5 = of("Big5", "x-windows-950");
    static final Encoding EUC_JP = of("EUC-JP", "EUC-JP");
    static final Encoding EUC_KR = of("EUC-KR", "x-windows-949");

    /** UTF-32 comes first, since its little-endian mark begins with that of UTF-16. */
    private static final List<Encoding> WIDE =
            List.of(of("UTF-32LE", "UTF-32LE"), of("UTF-32BE", "UTF-32BE"), UTF_16LE, of("UTF-16BE", "UTF-16BE"));

    private static final int WIDE_HEAD_BYTES = 8;
    private static final Pattern RECORD_START = Pattern.compile("[ -~\\s]{2}");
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
        for (Encoding wide : WIDE) {
            String head = new String(file, 0, Math.min(file.length, WIDE_HEAD_BYTES), wide.charset);
            if (wide.hasMark(file) || RECORD_START.matcher(head).lookingAt()) {
                return wide;
            }
        }
        return null;
    }

    /** The encoding that needs no look at a file's text: the forced one, else a wide one, else null. */
    public static @Nullable Encoding certainFor(byte[] file, @Nullable Encoding forced) {
        // The labels UTF-16 and Unicode leave the byte order open.
        Encoding wide = forced == null || forced.equals(UTF_16LE) ? ofWide(file) : null;
        return wide != null ? wide : forced;
    }

    /** Whether a file starts with the byte order mark of this Unicode encoding. */
    public boolean hasMark(byte[] file) {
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

    /** Whether the second byte of a character can look like a backslash or a closing bracket. */
    public boolean hidesBrackets() {
        return equals(GBK) || equals(SHIFT_JIS) || name.startsWith("Big5");
    }

    /** Whether a byte starts a pair, in an encoding that {@link #hidesBrackets()}. */
    public boolean isLeadByte(byte value) {
        int unsigned = value & 0xFF;
        boolean singleKana = unsigned >= 0xA0 && unsigned <= 0xDF && equals(SHIFT_JIS);
        return unsigned > 0x80 && unsigned < 0xFF && !singleKana;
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
