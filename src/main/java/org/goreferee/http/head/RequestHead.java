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
 * @param contentEncoding in lower case; empty for none or {@code identity}
 */
public record RequestHead(
        Map<String, List<String>> query,
        ContentType contentType,
        String contentEncoding,
        Accept accept,
        @Nullable String acceptLanguage) {

    static final String KEY = RequestHead.class.getName();

    public static RequestHead of(RoutingContext routing) {
        return Objects.requireNonNull(routing.get(KEY));
    }

    static RequestHead read(HttpServerRequest request) {
        String encoding = list(request, HttpHeaders.CONTENT_ENCODING).toLowerCase(Locale.ROOT);
        String languages = list(request, HttpHeaders.ACCEPT_LANGUAGE);
        return new RequestHead(
                // UriInfo would merge "komi" with "Komi", and drop all parameters after the 1,024th without a word.
                new QueryStringDecoder(request.uri(), UTF_8, true, Integer.MAX_VALUE, true).parameters(),
                new ContentType(Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_TYPE), "")),
                encoding.equals("identity") ? "" : encoding,
                new Accept(list(request, HttpHeaders.ACCEPT)),
                languages.isEmpty() ? null : languages);
    }

    /** The lines of a repeated header are one list. */
    private static String list(HttpServerRequest request, CharSequence name) {
        return String.join(",", request.headers().getAll(name));
    }
}
