package org.goreferee.encoding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A charset as files use it.
 *
 * @param name the usual name
 * @param charset what decodes it: the Windows superset, since that is what writers of the usual name produce
 */
public record Encoding(String name, Charset charset) {

    static final Encoding UTF_8 = new Encoding("UTF-8", StandardCharsets.UTF_8);
    static final Encoding UTF_16LE = of("UTF-16LE", "UTF-16LE");
    static final Encoding UTF_16BE = of("UTF-16BE", "UTF-16BE");
    static final Encoding UTF_32LE = of("UTF-32LE", "UTF-32LE");
    static final Encoding UTF_32BE = of("UTF-32BE", "UTF-32BE");
    static final Encoding GBK = of("GBK", "GB18030");
    static final Encoding BIG5 = of("Big5", "x-windows-950");
    static final Encoding SHIFT_JIS = of("Shift_JIS", "windows-31j");
    static final Encoding EUC_JP = of("EUC-JP", "EUC-JP");
    static final Encoding ISO_2022_JP = of("ISO-2022-JP", "ISO-2022-JP");
    static final Encoding EUC_KR = of("EUC-KR", "x-windows-949");
    static final Encoding LATIN_1 = of("ISO-8859-1", "windows-1252");
    static final Encoding LATIN_2 = of("ISO-8859-2", "ISO-8859-2");
    static final Encoding WINDOWS_1250 = of("windows-1250", "windows-1250");
    static final Encoding WINDOWS_1251 = of("windows-1251", "windows-1251");
    static final Encoding KOI8_R = of("KOI8-R", "KOI8-R");
    static final Encoding DOS_WESTERN = of("IBM850", "IBM850");
    static final Encoding DOS_CENTRAL_EUROPEAN = of("IBM852", "IBM852");
    static final Encoding DOS_CYRILLIC = of("IBM866", "IBM866");

    private static final int LONGEST_NAME = 40;
    private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");
    private static final Map<String, Encoding> BY_SPELLING = spellings();

    /** The encoding of a label in any common spelling, or null if there is none. */
    public static @Nullable Encoding named(String label) {
        if (label.equalsIgnoreCase(UTF_8.name)) {
            return UTF_8;
        }
        if (label.length() > LONGEST_NAME) {
            return null;
        }
        Encoding known = BY_SPELLING.get(spelling(label));
        return known != null ? known : Installed.BY_SPELLING.get(spelling(label));
    }

    /** Whether the second byte of a character can look like a backslash or a closing bracket. */
    boolean hidesBrackets() {
        return equals(GBK) || equals(BIG5) || equals(SHIFT_JIS) || name.startsWith("Big5");
    }

    boolean isLeadByte(byte value) {
        int unsigned = value & 0xFF;
        boolean singleKana = unsigned >= 0xA0 && unsigned <= 0xDF && equals(SHIFT_JIS);
        return unsigned > 0x80 && unsigned < 0xFF && !singleKana;
    }

    /** Whether the syntax of SGF can be found in the bytes before they are decoded. */
    boolean extendsAscii() {
        String syntax = "(;B[\\])";
        return !name.contains("2022") && syntax.equals(new String(syntax.getBytes(StandardCharsets.US_ASCII), charset));
    }

    private static Encoding of(String name, String charset) {
        return new Encoding(name, Charset.forName(charset));
    }

    private static String spelling(String label) {
        return PUNCTUATION.matcher(label.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static Map<String, Encoding> spellings() {
        Map<String, Encoding> table = new HashMap<>();
        Map.of(
                        UTF_8, "utf8 utf8bom utf8sig cp65001 65001",
                        GBK, "gbk gb gb2312 gb231280 gb18030 euccn cp936 ms936 windows936 936 xgbk chinese",
                        BIG5, "big5 cp950 ms950 windows950 950 xbig5",
                        SHIFT_JIS, "shiftjis sjis xsjis cp932 ms932 windows31j windows932 932 mskanji",
                        EUC_JP, "eucjp xeucjp ujis",
                        EUC_KR, "euckr cp949 ms949 windows949 949 uhc ksc5601 ksc56011987 ksx1001 korean",
                        LATIN_1, "iso88591 88591 latin1 isolatin1 l1 cp1252 windows1252 1252 ascii usascii",
                        UTF_16LE, "utf16le utf16 unicode ucs2")
                .forEach((encoding, names) ->
                        Arrays.stream(names.split(" ", -1)).forEach(name -> table.put(name, encoding)));
        return Map.copyOf(table);
    }

    /** Every other charset of the runtime. A table, because asking the runtime for an unknown name is slow. */
    private static final class Installed {
        static final Map<String, Encoding> BY_SPELLING = list();

        private Installed() {}

        private static Map<String, Encoding> list() {
            Map<String, Encoding> table = new HashMap<>();
            for (Charset charset : Charset.availableCharsets().values()) {
                Encoding encoding = new Encoding(charset.name(), charset);
                table.put(spelling(charset.name()), encoding);
                charset.aliases().forEach(alias -> table.putIfAbsent(spelling(alias), encoding));
            }
            return Map.copyOf(table);
        }
    }
}
