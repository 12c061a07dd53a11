package org.goreferee.sgf;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;

/** The properties of one node as they will be written: each name once, in the order of its first appearance. */
final class CleanNode {

    /** Keeps what a repair dropped or reworded, as {@code ORIGINAL[KM:six]}, so that writing loses nothing. */
    static final String ORIGINAL = "ORIGINAL";

    /** Its semicolon is escaped, so that no text is taken for the start of another game. */
    private static final Pattern GAME_START = Pattern.compile("(\\([\\x00- ]*+);");

    private static final int BLANK_LENGTH = "[]".length();

    private final Map<String, SgfText> properties = new LinkedHashMap<>();

    static String escape(String text) {
        String escaped = text.replace("\\", "\\\\").replace("]", "\\]");
        return escaped.indexOf(';') < 0 ? escaped : GAME_START.matcher(escaped).replaceAll("$1\\\\;");
    }

    /** Fixes a property's place before its values are known. */
    SgfText reserve(String name) {
        return properties.computeIfAbsent(name, key -> new SgfText());
    }

    void add(String name, String escapedValue) {
        withoutBlank(name).append('[').append(escapedValue).append(']');
    }

    /** An empty value, which any real value of the same property replaces. */
    void addBlank(String name) {
        if (reserve(name).length() == 0) {
            reserve(name).append("[]");
        }
    }

    void copy(String name, PropertyCursor cursor) {
        Property property = Property.named(name);
        SgfText values = property.isStandard() ? withoutBlank(name) : reserve(name);
        values.append('[');
        cursor.appendEscaped(property.type(), value -> {
            // Outside text, the reader takes these for the end of a value that lacks its bracket.
            if (!property.type().holdsText() && (value == ';' || value == '(' || value == ')')) {
                values.append('\\');
            }
            values.append(value);
        });
        values.append(']');
    }

    /** Adds to the text of a property that has only one value. */
    void join(String name, String separator, PropertyCursor cursor) {
        SgfText values = reserve(name);
        values.dropLast();
        cursor.appendEscaped(Property.Type.TEXT, values.append(separator)::append);
        values.append(']');
    }

    void addOriginal(PropertyCursor cursor) {
        if (!cursor.isBlank()) {
            SgfText values = reserve(ORIGINAL).append('[').append(cursor.name()).append(':');
            cursor.appendEscaped(cursor.property().type(), values::append);
            values.append(']');
        }
    }

    /** Gives a property another value, and keeps the one it had among the originals. */
    void replace(String name, String escapedValue) {
        String old = reserve(name).toString();
        if (old.length() > BLANK_LENGTH && !old.equals("[" + escapedValue + "]")) {
            reserve(ORIGINAL).append("[" + name + ":" + old.substring(1));
        }
        clear(name);
        add(name, escapedValue);
    }

    void clear(String name) {
        SgfText values = properties.get(name);
        if (values != null) {
            values.clear();
        }
    }

    boolean has(String name) {
        SgfText values = properties.get(name);
        return values != null && values.length() > 0;
    }

    /** Writes a node with the properties whose names pass a test. */
    void writeTo(SgfText out, Predicate<String> wanted) {
        out.append(';');
        properties.forEach((name, values) -> {
            if (values.length() > 0 && wanted.test(name)) {
                out.append(name).append(values);
            }
        });
    }

    private SgfText withoutBlank(String name) {
        SgfText values = reserve(name);
        if (values.length() == BLANK_LENGTH) {
            values.clear();
        }
        return values;
    }
}
