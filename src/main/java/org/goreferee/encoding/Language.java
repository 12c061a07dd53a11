package org.goreferee.encoding;

import java.util.Arrays;

/**
 * How surprising a text is in one language, in bits. Read in the wrong charset a text turns into rare characters, so
 * the least surprising reading is the likeliest. It works from a name of two characters, where statistical detectors
 * need a paragraph.
 */
final class Language {

    /** The cost of bytes that a charset cannot decode at all. */
    static final int UNDECODABLE = 36;

    private static final int ASCII = 5;
    private static final int COMMON_IDEOGRAPH = 9;
    private static final int EVERYDAY_IDEOGRAPH = 14;
    private static final int RARE_IDEOGRAPH = 19;
    private static final int UNSEEN = 24;

    /** What kind of neighbours a language's own letters have. */
    private enum Script {
        IDEOGRAPHIC,
        LATIN,
        OTHER_ALPHABET
    }

    static final Language SIMPLIFIED_CHINESE = ideographic()
            .codes(Encoding.GBK, 0xB0A1, 0xD7FE, 0xA1, EVERYDAY_IDEOGRAPH)
            .letters(CommonCharacters.TRADITIONAL, EVERYDAY_IDEOGRAPH)
            .letters(CommonCharacters.SIMPLIFIED, COMMON_IDEOGRAPH);

    static final Language TRADITIONAL_CHINESE = ideographic()
            .codes(Encoding.BIG5, 0xA440, 0xC67E, 0x40, EVERYDAY_IDEOGRAPH)
            .letters(CommonCharacters.TRADITIONAL, COMMON_IDEOGRAPH);

    static final Language JAPANESE = ideographic()
            .codes(Encoding.EUC_JP, 0xB0A1, 0xCFD3, 0xA1, EVERYDAY_IDEOGRAPH)
            .letters(CommonCharacters.JAPANESE, COMMON_IDEOGRAPH)
            .range('ぁ', 'ん', 8)
            .range('ァ', 'ー', 9)
            .range('ｦ', 'ﾟ', 11);

    static final Language KOREAN = ideographic()
            .codes(Encoding.EUC_KR, 0xB0A1, 0xC8FE, 0xA1, EVERYDAY_IDEOGRAPH + 1)
            .letters(CommonCharacters.KOREAN, 8);

    static final Language WESTERN = new Language(Script.LATIN)
            .range('\u00A0', 'ÿ', 13)
            .letters("ÀÁÂÄÅÇÈÉÍÎÑÓÖØÚÜŒœ«»°½’‘“”–—…€©·¡¿\u00A0", 9)
            .letters("àáâãäåæçèéêëíîïñóôõöøùúûüß", 6);

    static final Language CENTRAL_EUROPEAN = new Language(Script.LATIN)
            .letters("ĄĆĘŁŃÓŚŹŻÁČĎÉÍŘŠÚŽÖÜŐŞŢĐ„”–…", 9)
            .letters("ąćęłńóśźżáčďéěíňřšťúůýžäöüőűăâîşţđľô", 6);

    static final Language RUSSIAN = new Language(Script.OTHER_ALPHABET)
            .range('А', 'Я', 8)
            .range('а', 'я', 7)
            .letters("ёЁіїєІ«»–—№…", 9)
            .letters("оеаинтсрвлк", 4);

    /** For a charset whose language is not modelled: any letter will do. */
    static final Language ANY = new Language(Script.OTHER_ALPHABET)
            .range('\u00A0', '\u1FFF', 6)
            .range('\u0250', '\u036F', UNSEEN)
            .ideographs(12);

    private final Script script;
    private final byte[] costs = new byte[Character.MAX_VALUE + 1];

    private Language(Script script) {
        this.script = script;
        Arrays.fill(costs, (byte) UNSEEN);
        range('\0', '\u007F', ASCII);
        costs['\uFFFD'] = UNDECODABLE;
    }

    int cost(String text) {
        int total = 0;
        char previous = ' ';
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            total += costs[character] + costOfPair(previous, character);
            previous = character;
        }
        return total;
    }

    /** Accents stand among plain letters, other scripts do not, and no word has a capital after a small letter. */
    private int costOfPair(char first, char second) {
        boolean firstIsAscii = first < 0x80;
        boolean secondIsAscii = second < 0x80;
        if (firstIsAscii && secondIsAscii) {
            return 0;
        }
        boolean touchesPlainLetter =
                (firstIsAscii && Character.isLetter(first)) || (secondIsAscii && Character.isLetter(second));
        int capitalInWord = Character.isLowerCase(first) && Character.isUpperCase(second) ? 7 : 0;
        return switch (script) {
            case IDEOGRAPHIC -> touchesPlainLetter ? 4 : 0;
            case LATIN ->
                capitalInWord + (firstIsAscii || secondIsAscii ? 0 : 3) + (isSignInWord(first, second) ? 6 : 0);
            case OTHER_ALPHABET -> capitalInWord + (touchesPlainLetter ? 8 : 0);
        };
    }

    /** Read as Latin-1, the letters of Central Europe turn into signs such as £, ¹ and ¿. */
    private static boolean isSignInWord(char first, char second) {
        return Character.isLetter(second) && "£¥¦©®¯³¹¼¾¬±¶".indexOf(first) >= 0;
    }

    private static Language ideographic() {
        return new Language(Script.IDEOGRAPHIC)
                .ideographs(RARE_IDEOGRAPH)
                .range('ぁ', 'ー', 16)
                .range('！', '～', 12)
                .letters("　、。，！？：；（）「」『』【】《》“”‘’…—·・～々○●△▲☆★", 9);
    }

    private Language ideographs(int cost) {
        return range('\u4E00', '\u9FFF', cost);
    }

    private Language range(char first, char last, int cost) {
        Arrays.fill(costs, first, last + 1, (byte) cost);
        return this;
    }

    private Language letters(String letters, int cost) {
        letters.chars().forEach(letter -> costs[letter] = (byte) cost);
        return this;
    }

    /** Each national standard puts its everyday characters in one block of two-byte codes. */
    private Language codes(Encoding encoding, int first, int last, int lowestSecondByte, int cost) {
        for (int code = first; code <= last; code++) {
            String decoded = new String(new byte[] {(byte) (code >> 8), (byte) code}, encoding.charset());
            if ((code & 0xFF) >= lowestSecondByte && decoded.length() == 1 && decoded.charAt(0) != '\uFFFD') {
                costs[decoded.charAt(0)] = (byte) cost;
            }
        }
        return this;
    }
}
