package org.goreferee.http.head;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Content-Type of a body or of a form's part. A missing or nonsensical one means plain bytes. */
public record ContentType(String header) {

    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset=\"?([^\";]+)");

    public boolean isForm() {
        return mediaType().startsWith("multipart/");
    }

    public boolean isJson() {
        String type = mediaType();
        return !isForm() && (type.endsWith("/json") || type.endsWith("+json"));
    }

    /** The name of the charset that the header gives, if any. */
    public @Nullable String charset() {
        Matcher label = CHARSET.matcher(header);
        return label.find() ? label.group(1).strip() : null;
    }

    private String mediaType() {
        int end = header.indexOf(';');
        return (end < 0 ? header : header.substring(0, end)).strip().toLowerCase(Locale.ROOT);
    }
}
