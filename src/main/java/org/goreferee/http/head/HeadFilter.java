package org.goreferee.http.head;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Checks the URL and the method before a resource is chosen, and reads the {@link RequestHead}. */
@Singleton
public class HeadFilter {

    @ServerRequestFilter(preMatching = true)
    public Optional<Response> read(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        if (request.headers().getAll(HttpHeaders.HOST).size() > 1) {
            throw ProblemException.malformed("The request has two Host headers. Send one.");
        }
        String framing = String.join(",", request.headers().getAll("Transfer-Encoding"));
        if (!framing.isEmpty() && !framing.equalsIgnoreCase("chunked")) {
            throw ProblemException.malformed("The only Transfer-Encoding that is read here is chunked.");
        }
        String path = routing.normalizedPath();
        if (path.contains(";")) {
            throw ProblemException.invalid(
                    "", "The path holds a semicolon. Put options in the query, as in /v1/score?komi=0.5&variant=aga.");
        }
        List<String> allowed = Methods.allowedAt(path);
        String method = request.method().name();
        if (allowed.isEmpty()) {
            throw new NotFoundException();
        }
        if (method.equals(HttpMethod.OPTIONS)) {
            return Optional.of(Response.ok()
                    .header(HttpHeaders.ALLOW, String.join(", ", allowed))
                    .build());
        }
        if (!allowed.contains(method)) {
            routing.response().putHeader(HttpHeaders.ALLOW, String.join(", ", allowed));
            throw ProblemException.of(
                    ProblemCode.METHOD_NOT_ALLOWED,
                    Excerpt.clipped(path) + " takes " + allowed.get(0) + ", not " + Excerpt.clipped(method) + ".");
        }
        routing.put(RequestHead.KEY, RequestHead.read(request));
        // Quarkus would refuse a game under a nonsensical type, and weigh Accept wrongly.
        request.headers().remove(HttpHeaders.CONTENT_TYPE).remove(HttpHeaders.ACCEPT);
        return Optional.empty();
    }
}
