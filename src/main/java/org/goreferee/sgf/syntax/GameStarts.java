package org.goreferee.sgf.syntax;

import org.goreferee.encoding.SourceText;

/** Tells the start of a game from the parentheses and semicolons of mail, web pages and other text around it. */
public final class GameStarts {

    private GameStarts() {}

    /** The offset of the next game's opening parenthesis, or the text's length if there is none. */
    public static int next(SourceText text, int from) {
        int first = text.skipBlanks(from);
        int at = first;
        while (at < text.length()) {
            if (text.at(at) != '(') {
                at++;
                continue;
            }
            int open = at;
            boolean hasNode = false;
            while (text.at(at) == '(' || text.at(at) == ';') {
                hasNode |= text.at(at) == ';';
                if (!hasNode) {
                    open = at;
                }
                at = text.skipBlanks(at + 1);
            }
            if (open == first ? isLikelyGame(text, at, hasNode) : isCertainGame(text, at, hasNode)) {
                return open;
            }
        }
        return text.length();
    }

    /** Whether the parenthesis at an offset is followed by a property that opens games and not variations. */
    public static boolean opensRoot(SourceText text, int open) {
        Property.Role role = firstProperty(text, open).role();
        return role == Property.Role.ROOT || role == Property.Role.GAME_INFO;
    }

    static Property firstProperty(SourceText text, int open) {
        int at = text.skipBlanks(open + 1);
        if (text.at(at) == ';') {
            at = text.skipBlanks(at + 1);
        }
        return Identifiers.propertyAt(text, at);
    }

    /** Whether a node that begins with a move starts at an offset. */
    public static boolean startsMove(SourceText text, int offset) {
        return text.at(offset) == ';'
                && Identifiers.propertyAt(text, text.skipBlanks(offset + 1)).role() == Property.Role.MOVE;
    }

    /** At the start of a file, or right after a game, little evidence is needed. */
    private static boolean isLikelyGame(SourceText text, int content, boolean hasNode) {
        if (hasNode) {
            return content == text.length() || text.at(content) == ')' || SourceText.isLetter(text.at(content));
        }
        return Identifiers.propertyAt(text, content) != Property.MALFORMED;
    }

    /** Amid other text more is needed, so that a smiley or a script's {@code for(;b[i];)} is not taken for a game. */
    private static boolean isCertainGame(SourceText text, int content, boolean hasNode) {
        if (!Identifiers.startsProperty(text, content)) {
            return false;
        }
        int end = Identifiers.end(text, content);
        if (hasNode) {
            return SourceText.isCapital(text.at(content))
                    || Identifiers.property(text, content, end).role() == Property.Role.ROOT;
        }
        return end - content == 2 && Identifiers.isAllCapitals(text, content, end);
    }
}
