package org.goreferee.http.head;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** With CORS on, every reply depends on {@code Origin}. Quarkus does not say so, and a cache would mix them up. */
@Singleton
class VaryOrigin {

    private static final int BEFORE_THE_CORS_FILTER = 900;

    void register(
            @Observes Filters filters,
            @ConfigProperty(name = "quarkus.http.cors.enabled", defaultValue = "false") boolean corsIsOn) {
        if (corsIsOn) {
            filters.register(
                    routing -> {
                        routing.addHeadersEndHandler(
                                end -> add(routing.response().headers()));
                        routing.next();
                    },
                    BEFORE_THE_CORS_FILTER);
        }
    }

    private static void add(MultiMap headers) {
        String others = headers.get(HttpHeaders.VARY);
        headers.set(HttpHeaders.VARY, others == null ? "Origin" : others + ", Origin");
    }
}
