package org.goreferee.sgf.syntax;

import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.SourceText;

/** Marks one property and its values in the tree, and mends their brackets. */
final class PropertyParser {

    private static final int POINT_LENGTH = 2;

    /** The length of {@code ;B[pd}. */
    private static final int OPEN_MOVE_LENGTH = 5;

    private final SourceText text;
    private final SyntaxTree tree;
    private final Bits marks;
    private final Findings findings;
    private final TextEnds textEnds;
    private boolean longNames;
    private boolean cutOff;

    PropertyParser(SyntaxTree tree, Findings findings) {
        this.tree = tree;
        this.findings = findings;
        text = tree.text();
        marks = tree.marks();
        textEnds = new TextEnds(text);
    }

    void startGame() {
        longNames = false;
        cutOff = false;
    }

    /** Whether the game has been reported as cut off inside a value. */
    boolean wasCutOff() {
        return cutOff;
    }

    /** Reads the property whose name lies in the given range, and returns the offset after its last value. */
    int parse(int node, Property property, int start, int nameEnd) {
        checkName(property, start, nameEnd);
        int at = text.skipBlanks(nameEnd);
        while (text.at(at) == '[') {
            int end = property.type().holdsText() ? textEnd(start, at) : tokenEnd(property, at);
            boolean closed = text.at(end) == ']';
            boolean usable = closed || mendUnclosed(node, property, start, at, end);
            if (usable) {
                marks.set(start);
                marks.set(at);
                marks.set(end);
            }
            if (!closed) {
                return end;
            }
            at = text.skipBlanks(end + 1);
        }
        return at;
    }

    private void checkName(Property property, int start, int end) {
        if (property == Property.MALFORMED) {
            findings.add(Code.INVALID_IDENTIFIER, start, text.excerpt(start, end));
        } else if (!longNames && !Identifiers.isAllCapitals(text, start, end)) {
            longNames = true;
            findings.add(Code.LOWERCASE_IDENTIFIER, start, text.excerpt(start, end), name(start));
        }
    }

    private int textEnd(int nameStart, int open) {
        int first = textEnds.firstBracket(open + 1);
        int nextGame = textEnds.nextGame(open + 1, first);
        if (nextGame < first || first == text.length()) {
            return nextGame;
        }
        int end = textEnds.realEnd(open + 1, first, longNames);
        if (end != first) {
            findings.add(Code.UNESCAPED_BRACKET, first, name(nameStart));
        }
        if (end - OPEN_MOVE_LENGTH > open && GameStarts.startsMove(text, end - OPEN_MOVE_LENGTH)) {
            findings.add(Code.MOVE_INSIDE_TEXT, end - OPEN_MOVE_LENGTH, name(nameStart));
        }
        return end;
    }

    /** A value that is no text stops at the next node if its bracket is missing, so that the node is not swallowed. */
    private int tokenEnd(Property property, int open) {
        boolean isPoint = property.type() == Property.Type.MOVE || property.type() == Property.Type.POINTS;
        int at = open + 1;
        while (at < text.length() && text.at(at) != ']') {
            byte value = text.at(at);
            if (value == '\\') {
                at++;
            } else if ((value == ';' && Identifiers.startsProperty(text, text.skipBlanks(at + 1)))
                    || (value == '(' && text.at(text.skipBlanks(at + 1)) == ';')
                    || (value == ')' && isPoint && at == open + 1 + POINT_LENGTH)) {
                break;
            }
            at++;
        }
        return Math.min(at, text.length());
    }

    /** Reports a value with no closing bracket, and says whether it can be used all the same. */
    private boolean mendUnclosed(int node, Property property, int nameStart, int open, int end) {
        boolean nextGameFollows = text.at(end) == '(' && GameStarts.opensRoot(text, end);
        if (end < text.length() && !nextGameFollows && text.skipBlanks(open + 1) < end) {
            findings.add(Code.MISSING_BRACKET, end, name(nameStart));
            return true;
        }
        findings.add(Code.TRUNCATED, nameStart, name(nameStart));
        tree.markDamaged(node);
        cutOff = true;
        return property.type() == Property.Type.TEXT;
    }

    private String name(int start) {
        return Identifiers.name(text, start, Math.min(Identifiers.end(text, start), start + Byte.MAX_VALUE));
    }
}
