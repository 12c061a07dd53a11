package org.goreferee.sgf;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.Utf8Buffer;

/** The properties of one node as they will be written: each name once, in the order of its first appearance. */
final class CleanNode {

    /** Keeps what a repair dropped or reworded, as {@code ORIGINAL[KM:six]}, so that writing loses nothing. */
    static final String ORIGINAL = "ORIGINAL";

    private static final int BLANK_LENGTH = "[]".length();

    private final Map<String, Utf8Buffer> properties = new LinkedHashMap<>();

    static String escape(String text) {
        return text.replace("\\", "\\\\").replace("]", "\\]");
    }

    /** Fixes a property's place before its values are known. */
    Utf8Buffer reserve(String name) {
        return properties.computeIfAbsent(name, key -> new Utf8Buffer(8));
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
        Utf8Buffer values = cursor.property().isStandard() ? withoutBlank(name) : reserve(name);
        cursor.appendEscaped(values.append('['));
        values.append(']');
    }

    /** Adds to the text of a property that has only one value. */
    void join(String name, String separator, PropertyCursor cursor) {
        Utf8Buffer values = reserve(name);
        values.truncate(values.length() - 1);
        cursor.appendEscaped(values.append(separator));
        values.append(']');
    }

    void addOriginal(PropertyCursor cursor) {
        if (!cursor.isBlank()) {
            Utf8Buffer values =
                    reserve(ORIGINAL).append('[').append(cursor.name()).append(':');
            cursor.appendEscaped(values);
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
        Utf8Buffer values = properties.get(name);
        if (values != null) {
            values.truncate(0);
        }
    }

    boolean has(String name) {
        Utf8Buffer values = properties.get(name);
        return values != null && values.length() > 0;
    }

    /** Writes a node with the properties whose names pass a test. */
    void writeTo(Output out, Predicate<String> wanted) {
        out.append(';');
        properties.forEach((name, values) -> {
            if (values.length() > 0 && wanted.test(name)) {
                out.append(name).append(values);
            }
        });
    }

    private Utf8Buffer withoutBlank(String name) {
        Utf8Buffer values = reserve(name);
        if (values.length() == BLANK_LENGTH) {
            values.truncate(0);
        }
        return values;
    }
}
