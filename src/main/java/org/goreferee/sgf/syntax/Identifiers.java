package org.goreferee.sgf.syntax;

import org.goreferee.encoding.SourceText;

/** Reads the word in front of a value. */
public final class Identifiers {

    private Identifiers() {}

    /** The end of the word that starts with a letter at the given offset. */
    static int end(SourceText text, int from) {
        int at = from;
        while (isWordPart(text.at(at))) {
            at++;
        }
        return at;
    }

    /** Whether a word starts here and a value follows it. */
    static boolean startsProperty(SourceText text, int from) {
        return SourceText.isLetter(text.at(from)) && text.at(text.skipBlanks(end(text, from))) == '[';
    }

    /** The property that starts at an offset, or {@link Property#MALFORMED} if none does. */
    public static Property propertyAt(SourceText text, int from) {
        return startsProperty(text, from) ? property(text, from, end(text, from)) : Property.MALFORMED;
    }

    /** Before FF[4] only the capitals counted, as in {@code CoPyright}. A standard name may be all small letters. */
    static Property property(SourceText text, int from, int to) {
        byte[] bytes = text.bytes();
        int capitals = 0;
        int first = 0;
        int second = 0;
        for (int at = from; at < to; at++) {
            if (SourceText.isCapital(bytes[at])) {
                if (++capitals == 1) {
                    first = bytes[at];
                } else {
                    second = bytes[at];
                }
            } else if (!SourceText.isLetter(bytes[at])) {
                return Property.MALFORMED;
            }
        }
        if (to - from <= 2 && capitals < to - from) {
            Property folded = Property.of(bytes[from], to - from == 2 ? bytes[from + 1] : 0);
            if (folded.isStandard()) {
                return folded;
            }
        }
        if (capitals == 0) {
            return Property.MALFORMED;
        }
        return capitals > 2 ? Property.PRIVATE : Property.of(first, second);
    }

    /** The name as FF[4] spells it; a malformed one stays as it is. */
    static String name(SourceText text, int from, int to) {
        Property property = property(text, from, to);
        if (property.isStandard()) {
            return property.name();
        }
        StringBuilder name = new StringBuilder(to - from);
        for (int at = from; at < to; at++) {
            if (property == Property.MALFORMED || SourceText.isCapital(text.at(at))) {
                name.append((char) text.at(at));
            }
        }
        return name.toString();
    }

    static boolean isAllCapitals(SourceText text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (!SourceText.isCapital(text.at(at))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isWordPart(byte value) {
        return SourceText.isLetter(value) || (value >= '0' && value <= '9') || value == '_';
    }
}
