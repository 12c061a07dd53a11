package org.goreferee.http.head;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the URL and the headers say about a request, as the client sent them.
 *
 * @param contentType empty if there is none
 * @param contentEncoding null for none or {@code identity}
 */
public record RequestHead(
        Map<String, List<String>> query,
        String contentType,
        @Nullable String contentEncoding,
        @Nullable String acceptLanguage) {

    static final String KEY = RequestHead.class.getName();

    public static RequestHead of(RoutingContext routing) {
        return Objects.requireNonNull(routing.get(KEY));
    }

    static RequestHead read(HttpServerRequest request) {
        String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
        return new RequestHead(
                // UriInfo would merge "komi" with "Komi", and drop all parameters after the 1,024th without a word.
                new QueryStringDecoder(request.uri(), UTF_8, true, Integer.MAX_VALUE, true).parameters(),
                Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_TYPE), ""),
                "identity".equalsIgnoreCase(encoding) ? null : encoding,
                request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }

    public boolean isForm() {
        return mediaType().startsWith("multipart/");
    }

    public boolean isJson() {
        String type = mediaType();
        return !isForm() && (type.endsWith("/json") || type.endsWith("+json"));
    }

    private String mediaType() {
        int end = contentType.indexOf(';');
        return (end < 0 ? contentType : contentType.substring(0, end)).strip().toLowerCase(Locale.ROOT);
    }
}
