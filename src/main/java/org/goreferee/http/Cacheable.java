package org.goreferee.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.UncheckedIOException;
import org.goreferee.Language;
import org.goreferee.http.head.PageTags;

/** A text that a client may keep, and must ask about again before each use, since a restart can change it. */
record Cacheable(String mediaType, byte[] body, String tag) {
    static final String VARY = "Accept, Accept-Language, Accept-Encoding";

    /** Nothing inline, and nothing from another host. */
    private static final String CONTENT_SECURITY_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

    static Cacheable of(String mediaType, byte[] body) {
        return new Cacheable(mediaType, body, PageTags.tagOf(body));
    }

    static Cacheable json(Object reply, ObjectMapper json) {
        try {
            return of("application/json", json.writeValueAsBytes(reply));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    Response answerIn(Language language, HttpServerRequest request) {
        Response.ResponseBuilder reply = PageTags.isKept(tag, request)
                ? Response.notModified()
                : Response.ok(body, mediaType + ";charset=UTF-8");
        return reply.header(HttpHeaders.ETAG, tag)
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .header("Content-Security-Policy", CONTENT_SECURITY_POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .header(HttpHeaders.VARY, VARY)
                .build();
    }
}
