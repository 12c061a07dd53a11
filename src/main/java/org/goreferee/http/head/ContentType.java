package org.goreferee.http.head;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goreferee.encoding.Encoding;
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

    /**
     * The charset that the header names for a text, or null to leave it to the bytes. HTTP libraries add a default label
     * to whatever they send, so bytes that show themselves to be Unicode beat it. For the same reason UTF-8 and ASCII
     * are left to the bytes, which show them whenever they are true.
     */
    public @Nullable Encoding charsetOf(byte[] text) {
        Matcher label = CHARSET.matcher(header);
        Encoding named = label.find() ? Encoding.named(label.group(1).strip()) : null;
        if (named == null
                || named.equals(Encoding.UTF_8)
                || label.group(1).strip().equalsIgnoreCase(StandardCharsets.US_ASCII.name())) {
            return null;
        }
        int end = Encoding.UTF_8.endOfWholeCharacters(text, 0, text.length);
        boolean isUtf8 = IntStream.range(0, end).anyMatch(at -> text[at] < 0);
        return isUtf8 || Encoding.ofWide(text) != null ? null : named;
    }

    private String mediaType() {
        int end = header.indexOf(';');
        return (end < 0 ? header : header.substring(0, end)).strip().toLowerCase(Locale.ROOT);
    }
}
