package org.goreferee.sgf.syntax;

import org.goreferee.encoding.SourceText;

/**
 * Finds the end of a text value whose writer may not have escaped its brackets. A bracket ends the value if well-formed SGF follows it. The exception is a bracket that belongs to the first property of the next game.
 */
final class TextEnds {

    /** How far before a bracket the start of a game is looked for: enough for the longest usual first property. */
    private static final int MAX_FIRST_PROPERTY_BYTES = 128;

    private final SourceText text;

    /** A search for a later bracket has failed up to here. It is not repeated, so that time grows only with the size of the file. */
    private int searchedTo;

    TextEnds(SourceText text) {
        this.text = text;
    }

    /** The first unescaped closing bracket from an offset, or the text's length. */
    int firstBracket(int from) {
        byte[] bytes = text.bytes();
        int length = text.length();
        int at = from;
        while (at < length && bytes[at] != ']') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return Math.min(at, length);
    }

    /**
     * Where the next game opens, if the value was cut off and its first bracket is that of the game's first property,
     * as in {@code C[cut he(;GM[1]FF[4]}. Otherwise that bracket. A game that is quoted has its brackets escaped.
     */
    int nextGame(int valueStart, int firstBracket) {
        int limit = Math.max(valueStart, firstBracket - MAX_FIRST_PROPERTY_BYTES);
        int at = firstBracket - 1;
        while (at >= limit && text.at(at) != '[' && text.at(at) != ']') {
            at--;
        }
        if (at < limit || text.at(at) != '[') {
            return firstBracket;
        }
        do {
            at--;
        } while (at >= limit && (SourceText.isLetter(text.at(at)) || SourceText.isBlank(text.at(at))));
        if (at <= limit || text.at(at) != ';') {
            return firstBracket;
        }
        do {
            at--;
        } while (at > limit && SourceText.isBlank(text.at(at)));
        return text.at(at) == '(' && GameStarts.opensRoot(text, at) ? at : firstBracket;
    }

    /**
     * The bracket that really ends a value.
     *
     * @param longNames whether the file spells names as FF[3] did, so that {@code White[} is no prose
     */
    int realEnd(int valueStart, int firstBracket, boolean longNames) {
        if (firstBracket < searchedTo || isWellFormedAfter(firstBracket)) {
            return firstBracket;
        }
        int open = openBrackets(valueStart, firstBracket);
        if (canEnd(firstBracket, open > 0, longNames)) {
            return firstBracket;
        }
        open = Math.max(0, open - 1);
        int at = firstBracket + 1;
        for (; at < text.length(); at++) {
            byte value = text.at(at);
            if (value == '\\') {
                at++;
            } else if (value == '[') {
                if (followsName(at)) {
                    break;
                }
                open++;
            } else if (value == ']') {
                if (canEnd(at, open > 0, longNames)) {
                    return at;
                }
                open = Math.max(0, open - 1);
            }
        }
        searchedTo = at;
        return firstBracket;
    }

    private boolean isWellFormedAfter(int bracket) {
        if (text.at(text.skipBlanks(bracket + 1)) == '[') {
            return true;
        }
        int at = skipPunctuation(bracket + 1);
        return at == text.length()
                || (Identifiers.startsProperty(text, at)
                        && Identifiers.isAllCapitals(text, at, Identifiers.end(text, at)));
    }

    /** Inside a bracket that the text itself opened, more proof is needed that the value is over. */
    private boolean canEnd(int bracket, boolean insideBracket, boolean longNames) {
        int next = text.skipBlanks(bracket + 1);
        if (text.at(next) == '[') {
            return !insideBracket;
        }
        if (isWellFormedAfter(bracket)) {
            return true;
        }
        int at = skipPunctuation(next);
        if (Identifiers.propertyAt(text, at) != Property.MALFORMED) {
            return !insideBracket || longNames || at > next;
        }
        return !insideBracket && (text.at(next) == ')' || Identifiers.startsProperty(text, at));
    }

    private int skipPunctuation(int from) {
        int at = text.skipBlanks(from);
        while (text.at(at) == ';' || text.at(at) == '(' || text.at(at) == ')') {
            at = text.skipBlanks(at + 1);
        }
        return at;
    }

    private int openBrackets(int from, int to) {
        int open = 0;
        for (int at = from; at < to; at++) {
            if (text.at(at) == '[') {
                open++;
            } else if (text.at(at) == ']' && open > 0) {
                open--;
            }
        }
        return open;
    }

    /** Whether a value opens here after a name in capitals, or after any name that starts a node. */
    private boolean followsName(int bracket) {
        int start = bracket;
        while (SourceText.isLetter(text.at(start - 1))) {
            start--;
        }
        int capitals = bracket;
        while (SourceText.isCapital(text.at(capitals - 1))) {
            capitals--;
        }
        boolean afterSpelledBreak = capitals == start + 1 && text.at(start - 1) == '\\';
        return start < bracket && (capitals == start || afterSpelledBreak || text.at(start - 1) == ';');
    }
}
