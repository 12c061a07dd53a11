package org.goreferee.sgf.syntax;

import java.util.function.IntConsumer;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Utf8Buffer;

/** Steps through the properties of a node and their values. It makes a string only when asked for one. */
public final class PropertyCursor {

    /** What becomes of escapes and line breaks when a value is copied. */
    private enum Form {
        PLAIN_LINE,
        PLAIN_TEXT,
        ESCAPED_LINE,
        ESCAPED_TEXT
    }

    /** No name, date or list of points is this long. Only the writer needs the rest, and it makes no string. */
    public static final int MAX_VALUE_BYTES = 16_384;

    private final SyntaxTree tree;
    private final SourceText text;
    private final byte[] bytes;
    private final Bits marks;
    private int next;
    private int limit;
    private int nameStart;
    private int nameEnd;
    private int valueStart;
    private int valueEnd;
    private Property property = Property.MALFORMED;

    public PropertyCursor(SyntaxTree tree) {
        this.tree = tree;
        text = tree.text();
        bytes = text.bytes();
        marks = tree.marks();
    }

    /** Goes to just before the first property of a node. */
    public PropertyCursor open(int node) {
        int start = tree.offset(node);
        limit = tree.limit(node);
        next = marks.next(bytes[start] == ';' ? start + 1 : start, limit);
        return this;
    }

    /** Goes to the first value of the next property; every property has one. */
    public boolean nextProperty() {
        while (next < limit && bytes[next] == '[') {
            nextValue();
        }
        if (next >= limit) {
            return false;
        }
        nameStart = next;
        nameEnd = Identifiers.end(text, nameStart);
        property = Identifiers.property(text, nameStart, nameEnd);
        next = marks.next(nameEnd, limit);
        return nextValue();
    }

    /** Goes to the next property of the given name. */
    public boolean find(Property wanted) {
        while (nextProperty()) {
            if (property == wanted) {
                return true;
            }
        }
        return false;
    }

    public boolean nextValue() {
        if (next >= limit || bytes[next] != '[') {
            return false;
        }
        valueStart = next + 1;
        valueEnd = marks.next(valueStart, text.length());
        next = marks.next(valueEnd + 1, limit);
        return true;
    }

    public Property property() {
        return property;
    }

    public String name() {
        return property.isStandard() ? property.name() : Identifiers.name(text, nameStart, nameEnd);
    }

    /** Where the property starts. */
    public int offset() {
        return nameStart;
    }

    /** Where the value opens. */
    public int valueOffset() {
        return valueStart - 1;
    }

    /** The size of the value as written, in bytes. */
    public int length() {
        return valueEnd - valueStart;
    }

    /** A byte of the value as written. */
    public byte at(int index) {
        return bytes[valueStart + index];
    }

    /** Whether the value directly follows one with a bracket left open, as the second does in {@code [see [1][2]}. */
    public boolean followsOpenBracket() {
        int at = valueStart - 3;
        while (at > nameEnd && !marks.get(at) && bytes[at] != '[' && bytes[at] != ']') {
            at--;
        }
        return bytes[valueStart - 2] == ']' && bytes[at] == '[' && !marks.get(at);
    }

    public boolean isTooLong() {
        return length() > MAX_VALUE_BYTES;
    }

    public boolean isBlank() {
        return text.skipBlanks(valueStart) >= valueEnd;
    }

    /** The value without escapes, on one line, and without blanks at its ends; an ellipsis past {@link #MAX_VALUE_BYTES}. */
    public String value() {
        if (isTooLong()) {
            return "…";
        }
        int at = valueStart;
        while (at < valueEnd && bytes[at] >= ' ' && bytes[at] != '\\') {
            at++;
        }
        if (at == valueEnd) {
            return text.latin1(valueStart, valueEnd).strip();
        }
        Utf8Buffer plain = new Utf8Buffer(length());
        copy(plain::append, Form.PLAIN_LINE, property.type());
        return plain.toString().strip();
    }

    /** The whole value without escapes, with a line feed between its lines. */
    public String lines() {
        Utf8Buffer plain = new Utf8Buffer(length());
        copy(plain::append, Form.PLAIN_TEXT, property.type());
        return plain.toString();
    }

    /** Hands over the bytes of the value as FF[4] writes one of the given type, less its brackets. */
    public void appendEscaped(Property.Type type, IntConsumer out) {
        boolean keepsBreaks = type == Property.Type.TEXT || type == Property.Type.UNKNOWN;
        copy(out, keepsBreaks ? Form.ESCAPED_TEXT : Form.ESCAPED_LINE, type);
    }

    private void copy(IntConsumer out, Form form, Property.Type type) {
        boolean mayBePair = type != Property.Type.TEXT && type != Property.Type.SIMPLE_TEXT;
        boolean escaped = false;
        boolean afterParenthesis = false;
        int at = valueStart;
        while (at < valueEnd) {
            byte value = bytes[at++];
            if (value == '\\' && !escaped) {
                escaped = true;
                continue;
            }
            if (value == '\n' || value == '\r') {
                if (at < valueEnd && value + bytes[at] == '\n' + '\r') {
                    at++;
                }
                if (!escaped) {
                    out.accept(form == Form.ESCAPED_TEXT || form == Form.PLAIN_TEXT ? '\n' : ' ');
                }
            } else {
                // A text that ends in "(;GM[1" would be read as cut off before the next game.
                boolean looksLikeGame = value == ';' && afterParenthesis && type.holdsText();
                afterParenthesis = value == '(' || (afterParenthesis && SourceText.isBlank(value));
                boolean needsEscape =
                        value == ']' || value == '\\' || looksLikeGame || (value == ':' && escaped && mayBePair);
                if (needsEscape && form != Form.PLAIN_LINE && form != Form.PLAIN_TEXT) {
                    out.accept('\\');
                }
                out.accept(SourceText.isBlank(value) ? ' ' : value);
            }
            escaped = false;
        }
    }
}
