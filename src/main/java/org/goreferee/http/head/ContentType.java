package org.goreferee.http.head;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Content-Type of a body or of a form's part. A missing or nonsensical one means plain bytes. */
public record ContentType(String header) {

    private static final Pattern PARAMETER = Pattern.compile(";\\s*([\\w-]+)=\"?([^\";]+)");

    public boolean isForm() {
        return mediaType().startsWith("multipart/");
    }

    public boolean isJson() {
        String type = mediaType();
        return !isForm() && (type.endsWith("/json") || type.endsWith("+json"));
    }

    public @Nullable String parameter(String name) {
        return PARAMETER
                .matcher(header)
                .results()
                .filter(parameter -> parameter.group(1).equalsIgnoreCase(name))
                .map(parameter -> parameter.group(2).strip())
                .findFirst()
                .orElse(null);
    }

    private String mediaType() {
        int end = header.indexOf(';');
        return (end < 0 ? header : header.substring(0, end)).strip().toLowerCase(Locale.ROOT);
    }
}
