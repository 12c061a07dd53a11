package org.goreferee.formats;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The entries {@code \[KEY=value\]} at the head of a GIB file. The fields of those that are lists count as entries too. */
final class GibHeader {

    /** Real headers have under a hundred. */
    private static final int MAX_VALUES = 1000;

    private static final Pattern ENTRY = Pattern.compile("\\\\\\[(\\w+)=(.*)", Pattern.DOTALL);
    private static final Pattern ENTRY_END = Pattern.compile("\\\\?]$");
    private static final Set<String> LISTS = Set.of("GAMEINFOMAIN", "GAMEINFOSUB", "BUSERINFO", "WUSERINFO");
    private static final Pattern NEXT_FIELD = Pattern.compile(",\\s*+(?=[A-Z]++:)");
    private static final Pattern NEXT_TAG = Pattern.compile(",\\s*+(?=[A-Z][-:\\d])");

    private final Map<String, TextLine> values = new HashMap<>();
    private final StringBuilder entry = new StringBuilder();
    private int entryOffset;

    /** An entry may go on over several lines. */
    void add(TextLine line) {
        if (line.text().startsWith("\\[")) {
            endEntry();
            entryOffset = line.offset();
        }
        if (entry.length() < TextLine.MAX_BYTES) {
            entry.append(line.text()).append('\n');
        }
    }

    void endEntry() {
        Matcher parts =
                ENTRY.matcher(ENTRY_END.matcher(entry.toString().strip()).replaceFirst(""));
        entry.setLength(0);
        if (!parts.matches()) {
            return;
        }
        String key = parts.group(1);
        String value = parts.group(2);
        if (LISTS.contains(key)) {
            NEXT_FIELD.splitAsStream(value).map(field -> field.split(":", 2)).forEach(field -> {
                put(field[0].strip(), field.length == 2 ? field[1] : "");
            });
        } else if (key.equals("GAMETAG")) {
            NEXT_TAG.splitAsStream(value).filter(tag -> !tag.isEmpty()).forEach(tag -> {
                put(tag.substring(0, 1), tag.substring(tag.startsWith(":", 1) ? 2 : 1));
            });
        } else {
            put(key, value);
        }
    }

    /** The value of the first of these keys that has one. The fields of GAMETAG have one letter. */
    @Nullable
    TextLine first(String... keys) {
        for (String key : keys) {
            TextLine value = values.get(key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private void put(String key, String value) {
        if (!value.isBlank() && values.size() < MAX_VALUES) {
            values.putIfAbsent(key, new TextLine(value.strip(), entryOffset));
        }
    }
}
