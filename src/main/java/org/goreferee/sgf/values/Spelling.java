package org.goreferee.sgf.values;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings free text to one form before it is searched: small letters, plain digits, plain signs. */
final class Spelling {

    /** Longer text is prose and not a value. The bound also keeps every pattern cheap. */
    private static final int LONGEST = 160;

    private static final String DIGITS = "〇一二三四五六七八九";
    private static final Pattern NUMERAL = Pattern.compile("[〇一二三四五六七八九十百]{1,6}");

    private Spelling() {}

    /** Empty for a text that is too long. */
    static String fold(String text) {
        if (text.length() > LONGEST) {
            return "";
        }
        if (text.chars().allMatch(character -> character < 0x80)) {
            return text.toLowerCase(Locale.ROOT).strip();
        }
        String spaced = text.replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4");
        String folded = Normalizer.normalize(spaced, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replace('–', '-')
                .replace('⁄', '/')
                .replace('零', '〇')
                .replace('两', '二')
                .replace('兩', '二');
        return NUMERAL.matcher(folded)
                .replaceAll(numeral -> Matcher.quoteReplacement(arabic(numeral.group())))
                .strip();
    }

    /** Reads both 二十三 and 二〇二四. */
    private static String arabic(String numeral) {
        int total = 0;
        int digits = 0;
        for (int at = 0; at < numeral.length(); at++) {
            char character = numeral.charAt(at);
            if (character == '十' || character == '百') {
                total += Math.max(1, digits) * (character == '十' ? 10 : 100);
                digits = 0;
            } else {
                digits = digits * 10 + DIGITS.indexOf(character);
            }
        }
        return Integer.toString(total + digits);
    }
}
