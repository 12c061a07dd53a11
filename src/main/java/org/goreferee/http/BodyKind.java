package org.goreferee.http;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three ways to send a game. A missing or nonsensical Content-Type means plain bytes. */
enum BodyKind {
    BYTES,
    FORM,
    JSON;

    static BodyKind of(@Nullable String contentType) {
        if (contentType == null) {
            return BYTES;
        }
        int end = contentType.indexOf(';');
        String type =
                (end < 0 ? contentType : contentType.substring(0, end)).strip().toLowerCase(Locale.ROOT);
        if (type.startsWith("multipart/")) {
            return FORM;
        }
        return type.endsWith("/json") || type.endsWith("+json") ? JSON : BYTES;
    }
}
