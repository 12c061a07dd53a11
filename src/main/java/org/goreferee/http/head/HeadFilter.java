package org.goreferee.http.head;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.goreferee.api.problem.ProblemException;

/** Checks the URL and the headers of every request before a route is chosen, and reads the {@link RequestHead}. */
@Singleton
class HeadFilter {

    /** Filters run from the highest number down. A refusal needs the headers of Quarkus's CORS filter, at 300. */
    static final int PRIORITY = 250;

    private final Methods methods;
    private final Refusals refusals;
    private final boolean corsIsOn;

    HeadFilter(
            Methods methods,
            Refusals refusals,
            @ConfigProperty(name = "quarkus.http.cors.enabled", defaultValue = "false") boolean corsIsOn) {
        this.corsIsOn = corsIsOn;
        this.methods = methods;
        this.refusals = refusals;
    }

    void register(@Observes Filters filters) {
        filters.register(this::filter, PRIORITY);
    }

    private void filter(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        if (corsIsOn && !request.headers().contains(HttpHeaders.ORIGIN)) {
            // Quarkus adds this only beside an Origin. Without it, a cache would give this reply to any origin.
            routing.response().headers().add(HttpHeaders.VARY, "origin");
        }
        try {
            requireKnownFraming(routing);
            requireSoundTarget(routing);
        } catch (ProblemException refusal) {
            refusals.send(routing, refusal);
            return;
        }
        String path = routing.normalizedPath();
        if (path.startsWith("/q/")) {
            routing.next();
        } else if (request.method() != HttpMethod.OPTIONS) {
            routing.put(RequestHead.KEY, RequestHead.read(request));
            hideFromQuarkus(request);
            routing.next();
        } else if (methods.allowedAt(path).isEmpty()) {
            refusals.send(routing, 404);
        } else {
            request.resume()
                    .response()
                    .putHeader(HttpHeaders.ALLOW, String.join(", ", methods.allowedAt(path)))
                    .end();
        }
    }

    /** Quarkus would refuse a game under a nonsensical type, and weigh Accept wrongly. The RequestHead has both. */
    private static void hideFromQuarkus(HttpServerRequest request) {
        request.headers().remove(HttpHeaders.CONTENT_TYPE).remove(HttpHeaders.ACCEPT);
    }

    /** Nobody can tell where such a body ends and the next request begins, so RFC 9112 has the connection closed. */
    private static void requireKnownFraming(RoutingContext routing) {
        String framing = String.join(",", routing.request().headers().getAll(HttpHeaders.TRANSFER_ENCODING));
        if (!framing.isEmpty() && !framing.equalsIgnoreCase("chunked")) {
            Refusals.closeAfterReply(routing);
            throw ProblemException.malformed("The only Transfer-Encoding that is read here is chunked.");
        }
    }

    /** Quarkus's own check of the URL answers without a body, so {@code vertx.disableURIValidation} switches it off. */
    private static void requireSoundTarget(RoutingContext routing) {
        if (routing.request().headers().getAll(HttpHeaders.HOST).size() > 1) {
            throw ProblemException.malformed("The request has two Host headers. Send one.");
        }
        try {
            new URI(routing.request().uri());
        } catch (URISyntaxException e) {
            throw Refusals.undecodable();
        }
        if (routing.normalizedPath().contains(";")) {
            throw ProblemException.invalid(
                    "", "The path holds a semicolon. Put options in the query, as in /v1/score?komi=0.5&variant=aga.");
        }
    }
}
