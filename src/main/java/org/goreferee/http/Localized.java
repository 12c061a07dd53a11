package org.goreferee.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import org.goreferee.api.request.RequestReader;
import org.goreferee.http.head.RequestHead;
import org.goreferee.i18n.Locales;
import org.goreferee.i18n.Messages;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jspecify.annotations.Nullable;

/** Replies that hold text in the reader's language. */
final class Localized {

    private Localized() {}

    /** For a route whose only parameter is {@code lang}. */
    static Messages choose(Locales locales, @Nullable String lang, RoutingContext routing) {
        RequestHead head = RequestHead.of(routing);
        RequestReader.requireOnly(head.query(), "lang");
        return locales.choose(lang, head.acceptLanguage());
    }

    static <T> RestResponse<T> ok(T reply, Messages messages) {
        return in(messages, ResponseBuilder.ok(reply));
    }

    static <T> RestResponse<T> in(Messages messages, ResponseBuilder<T> reply) {
        return reply.header(HttpHeaders.CONTENT_LANGUAGE, messages.tag())
                .header(HttpHeaders.VARY, "Accept-Language, Accept-Encoding")
                .build();
    }
}
