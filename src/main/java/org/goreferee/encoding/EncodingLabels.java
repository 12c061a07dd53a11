package org.goreferee.encoding;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a charset by its label, ignoring case and punctuation. It keeps a table, because the runtime is slow to refuse an unknown name. */
final class EncodingLabels {

    private static final int MAX_LABEL_LENGTH = 60;
    private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");

    /** IANA gives each charset an alias that starts with "cs", and a name that it has not registered starts with "x-". */
    private static final Pattern PREFIX = Pattern.compile("^(?:cs|x)");

    /** Labels that files use and the runtime lacks, or for which it has a narrower charset than their writers do. */
    private static final Map<String, Encoding> USUAL = usual();

    private EncodingLabels() {}

    static @Nullable Encoding find(String label) {
        if (label.length() > MAX_LABEL_LENGTH) {
            return null;
        }
        String spelling = spelling(label);
        Encoding exact = lookUp(spelling);
        return exact != null ? exact : lookUp(PREFIX.matcher(spelling).replaceFirst(""));
    }

    private static @Nullable Encoding lookUp(String spelling) {
        Encoding usual = USUAL.get(spelling);
        return usual != null ? usual : Installed.ALL.get(spelling);
    }

    private static String spelling(String label) {
        return PUNCTUATION.matcher(label.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static Map<String, Encoding> usual() {
        Map<String, Encoding> table = new HashMap<>();
        add(table, Encoding.UTF_8, "utf8 utf8bom utf8sig cp65001 65001");
        add(
                table,
                Encoding.of("GBK", "GB18030"),
                "gbk gb gb2312 gb231280 gb18030 euccn cp936 ms936 windows936 936 chinese");
        add(table, Encoding.of("GBK", "GB18030"), "isoir58 iso58gb231280");
        add(table, Encoding.of("Big5", "x-windows-950"), "big5 cp950 ms950 windows950 xwindows950 950");
        add(
                table,
                Encoding.of("Shift_JIS", "windows-31j"),
                "shiftjis sjis cp932 ms932 windows31j windows932 932 mskanji");
        add(table, Encoding.of("EUC-JP", "EUC-JP"), "eucjp ujis");
        add(table, Encoding.of("EUC-KR", "x-windows-949"), "euckr cp949 ms949 windows949 xwindows949 949 uhc korean");
        add(table, Encoding.of("EUC-KR", "x-windows-949"), "ksc5601 ksc56011987 ksc56011989 ksx1001 isoir149");
        add(table, Encoding.of("x-MacRoman", "x-MacRoman"), "macintosh mac");
        add(table, Encoding.of("ISO-8859-6", "ISO-8859-6"), "iso88596i iso88596e");
        add(table, Encoding.of("ISO-8859-8", "ISO-8859-8"), "iso88598i iso88598e");
        add(table, Encoding.LATIN_1, "iso88591 88591 latin1 isolatin1 l1 cp1252 windows1252 1252 ascii usascii");
        add(table, Encoding.UTF_16LE, "utf16le utf16 unicode ucs2");
        return Map.copyOf(table);
    }

    private static void add(Map<String, Encoding> table, Encoding encoding, String spellings) {
        for (String spelling : spellings.split(" ", -1)) {
            table.put(spelling, encoding);
        }
    }

    /** Every other charset of the runtime, listed when the first unusual label comes. */
    private static final class Installed {
        static final Map<String, Encoding> ALL = list();

        private Installed() {}

        private static Map<String, Encoding> list() {
            Map<String, Encoding> table = new HashMap<>();
            for (Charset charset : Charset.availableCharsets().values()) {
                Encoding encoding = USUAL.getOrDefault(spelling(charset.name()), new Encoding(charset.name(), charset));
                table.put(spelling(charset.name()), encoding);
                charset.aliases().forEach(alias -> table.putIfAbsent(spelling(alias), encoding));
            }
            return Map.copyOf(table);
        }
    }
}
