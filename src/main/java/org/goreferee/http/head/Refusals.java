package org.goreferee.http.head;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.UncheckedIOException;
import java.util.List;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Answers with a problem, whether a resource, a filter or the router refused the request. */
@Singleton
public class Refusals {

    private static final String RETRY_AFTER_SECONDS = "2";

    private final ObjectMapper json;
    private final Methods methods;

    Refusals(ObjectMapper json, Methods methods) {
        this.json = json;
        this.methods = methods;
    }

    /** The subclass is named because Quarkus has a mapper of its own for it. */
    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response inResource(Throwable failure, RoutingContext routing) {
        Problem problem = (failure instanceof WebApplicationException web
                        ? forStatus(web.getResponse().getStatus(), routing, failure)
                        : ProblemException.of(failure))
                .problem();
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(prepare(routing, problem))
                .build();
    }

    void inRouter(@Observes Router router) {
        router.errorHandler(404, routing -> send(routing, 404));
        router.errorHandler(400, routing -> send(routing, 400));
        // A bad Host fails before any route runs, and Quarkus's own failure handler would log it as an error.
        router.route().order(Integer.MIN_VALUE).failureHandler(routing -> {
            if (routing.statusCode() == 400 || routing.statusCode() == 404) {
                send(routing, routing.statusCode());
            } else {
                routing.next();
            }
        });
    }

    void send(RoutingContext routing, int status) {
        send(routing, forStatus(status, routing, routing.failure()));
    }

    void send(RoutingContext routing, ProblemException refusal) {
        byte[] body = prepare(routing, refusal.problem());
        routing.response()
                .setStatusCode(refusal.problem().status())
                .putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
                .end(Buffer.buffer(body));
    }

    static void closeAfterReply(RoutingContext routing) {
        routing.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        routing.addEndHandler(sent -> routing.request().connection().close());
    }

    static ProblemException undecodable() {
        return ProblemException.malformed(
                "The request line or a header cannot be decoded. In a URL, escape special characters: a percent sign is %25.");
    }

    /** Readies the connection and the headers, and returns the body. */
    private byte[] prepare(RoutingContext routing, Problem problem) {
        HttpServerRequest request = routing.request();
        if (!request.isEnded()) {
            // Many clients read nothing until they have sent everything, so the rest is taken and dropped.
            request.handler(null).endHandler(null).resume();
            if (request.headers().contains(HttpHeaders.EXPECT)) {
                routing.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            }
        }
        if (problem.status() == ProblemCode.TIMEOUT.status()) {
            closeAfterReply(routing);
        } else if (problem.status() == ProblemCode.BUSY.status()) {
            routing.response().putHeader(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
        }
        try {
            return json.writeValueAsBytes(problem);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProblemException forStatus(int status, RoutingContext routing, @Nullable Throwable failure) {
        String path = Excerpt.clipped(String.valueOf(routing.request().path()));
        if (status == 404 || status == 405) {
            return noRoute(routing, path);
        }
        if (status == 406) {
            return ProblemException.of(
                    ProblemCode.NOT_ACCEPTABLE,
                    "Nothing in the Accept header can be had from " + path + ". Accept application/json.");
        }
        if (status >= 500 && failure != null) {
            return ProblemException.of(failure);
        }
        return routing.request().authority() == null
                ? ProblemException.malformed("The Host header is missing or is no host name.")
                : undecodable();
    }

    private ProblemException noRoute(RoutingContext routing, String path) {
        List<String> allowed = path.startsWith("/") ? methods.allowedAt(routing.normalizedPath()) : List.of();
        String method = routing.request().method().name();
        if (allowed.isEmpty() || allowed.contains(method)) {
            return ProblemException.notFound("No route is at " + path + ". The routes are listed at /q/swagger-ui.");
        }
        routing.response().putHeader(HttpHeaders.ALLOW, String.join(", ", allowed));
        return ProblemException.of(
                ProblemCode.METHOD_NOT_ALLOWED,
                path + " takes " + allowed.get(0) + ", not " + Excerpt.clipped(method) + ".");
    }
}
