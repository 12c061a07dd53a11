package org.goreferee.i18n;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** One .properties file: UTF-8, or UTF-16 behind a byte order mark. Its translations are in file order. */
record LocaleFile(String name, List<Translation> translations) {

    record Translation(String key, String message) {}

    static LocaleFile fromResource(String path) {
        try (InputStream stream = LocaleFile.class.getResourceAsStream("/" + path)) {
            if (stream == null) {
                throw new BrokenLocaleException(path, "it is missing from the build");
            }
            return read(path, stream);
        } catch (IOException e) {
            throw new BrokenLocaleException(path, "it cannot be read (" + e + ")");
        }
    }

    static LocaleFile fromPath(Path path) {
        try (InputStream stream = Files.newInputStream(path)) {
            return read(path.toString(), stream);
        } catch (IOException e) {
            throw new BrokenLocaleException(path.toString(), "it cannot be read (" + e + ")");
        }
    }

    /** The messages by key. An empty value is how translation tools write "not translated yet". */
    Map<String, String> messages() {
        Map<String, String> messages = new HashMap<>();
        for (Translation translation : translations) {
            if (!translation.message().isEmpty()) {
                messages.put(translation.key(), translation.message());
            }
        }
        return messages;
    }

    private static LocaleFile read(String name, InputStream stream) throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
                .get();
        String charset = Objects.requireNonNullElse(text.getBOMCharsetName(), UTF_8.name());
        List<Translation> translations = new ArrayList<>();
        // Left to itself, Properties would let the second use of a key replace the first in silence.
        Properties listener = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                translations.add(
                        new Translation(key.toString(), value.toString().strip()));
                return null;
            }
        };
        try {
            listener.load(new InputStreamReader(text, charset));
        } catch (IllegalArgumentException e) {
            throw new BrokenLocaleException(name, "a backslash and u must be followed by four hex digits");
        }
        return new LocaleFile(name, List.copyOf(translations));
    }
}
