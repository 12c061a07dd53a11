package org.goreferee.encoding;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Decodes the names in one archive, which are in whatever charset its maker's system used. */
public final class FileNames {

    private @Nullable Encoding previous;

    public String decode(byte[] name) {
        if (Utf8.isValid(name, 0, name.length)) {
            return new String(name, StandardCharsets.UTF_8);
        }
        previous = CharsetDetector.detectName(name, previous);
        return new String(name, previous.charset());
    }
}
