package org.goreferee.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * One .properties file, with the line of each entry. {@link Properties} does the unescaping, one entry at a time,
 * because on a whole file it knows no lines and lets damage pass in silence.
 */
record LocaleFile(String name, Collection<Entry> entries) {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");
    private static final Pattern KEY_AND_SEPARATOR = Pattern.compile("\\s*[\\w.-]+\\s*[=:]");
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    record Entry(String key, String message, int line) {}

    static LocaleFile fromResource(String path) {
        try (InputStream stream = LocaleFile.class.getResourceAsStream("/" + path)) {
            if (stream == null) {
                throw new BrokenLocaleException(path, "it is missing from the build");
            }
            return parse(path, stream.readAllBytes());
        } catch (IOException e) {
            throw new BrokenLocaleException(path, "it cannot be read (" + e + ")");
        }
    }

    static LocaleFile parse(String name, byte[] bytes) {
        String[] lines = LINE_BREAK.split(decode(name, bytes), -1);
        Map<String, Entry> entries = new LinkedHashMap<>();
        int next = 0;
        while (next < lines.length) {
            int start = next++;
            if (isBlankOrComment(lines[start])) {
                continue;
            }
            while (next < lines.length && isContinued(lines[next - 1])) {
                next++;
            }
            Entry entry =
                    entry(name, start + 1, String.join("\n", List.of(lines).subList(start, next)));
            Entry earlier = entries.putIfAbsent(entry.key(), entry);
            if (earlier != null) {
                throw new BrokenLocaleException(
                        name, entry.line(), entry.key() + " is already on line " + earlier.line() + "; keep one");
            }
        }
        return new LocaleFile(name, new ArrayList<>(entries.values()));
    }

    /** The translated messages. An empty value is how translation tools write "not translated yet". */
    Map<String, String> messages() {
        Map<String, String> messages = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (!entry.message().isBlank()) {
                messages.put(entry.key(), entry.message());
            }
        }
        return messages;
    }

    private static Entry entry(String name, int line, String text) {
        if (!KEY_AND_SEPARATOR.matcher(text).lookingAt()) {
            throw new BrokenLocaleException(
                    name, line, "expected key = text; to continue a text, end the line before with a backslash");
        }
        Properties single = new Properties();
        try {
            single.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new BrokenLocaleException(name, line, "a backslash and u must be followed by four hex digits");
        }
        String key = single.stringPropertyNames().iterator().next();
        String message = single.getProperty(key, "").strip();
        if (message.indexOf(REPLACEMENT_CHARACTER) >= 0) {
            throw new BrokenLocaleException(name, line, "a letter was lost to a wrong encoding (U+FFFD); retype it");
        }
        return new Entry(key, message, line);
    }

    private static boolean isBlankOrComment(String line) {
        String text = line.strip();
        return text.isEmpty() || text.startsWith("#") || text.startsWith("!");
    }

    private static boolean isContinued(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') {
            end--;
        }
        return (line.length() - end) % 2 == 1;
    }

    private static String decode(String name, byte[] bytes) {
        Charset charset = hasUtf16Mark(bytes) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean failed = charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), decoded, true)
                .isError();
        String text = decoded.flip().toString();
        if (failed) {
            int line = LINE_BREAK.split(text, -1).length;
            throw new BrokenLocaleException(name, line, "this is not " + charset + "; save the file as UTF-8");
        }
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    private static boolean hasUtf16Mark(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return mark == 0xFEFF || mark == 0xFFFE;
    }
}
