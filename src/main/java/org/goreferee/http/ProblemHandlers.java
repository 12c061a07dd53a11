package org.goreferee.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.internal.ChosenWriter;
import org.goreferee.http.problem.ProblemWriter;
import org.goreferee.http.problem.ProblemWriter.Written;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Hands whatever fails in a resource or in the router to the {@link ProblemWriter}. */
@Singleton
public class ProblemHandlers {

    private final ProblemWriter writer;

    ProblemHandlers(ProblemWriter writer) {
        this.writer = writer;
    }

    /** The subclass is named because Quarkus has a mapper of its own for it. */
    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response inResource(Throwable failure, RoutingContext routing) {
        ChosenWriter.forget();
        Written problem = refuse(
                routing,
                failure instanceof WebApplicationException web
                        ? forStatus(web.getResponse().getStatus(), routing, failure)
                        : ProblemException.of(failure));
        Response.ResponseBuilder reply = Response.status(problem.status()).entity(problem.body());
        problem.headers().forEach(reply::header);
        return reply.build();
    }

    void inRouter(@Observes Router router) {
        router.errorHandler(404, routing -> send(routing, 404));
        router.errorHandler(400, routing -> send(routing, 400));
        // A bad Host fails before any route runs, and Quarkus's own failure handler would log it as an error.
        router.route().order(Integer.MIN_VALUE).failureHandler(routing -> {
            if (routing.statusCode() == 400) {
                send(routing, 400);
            } else {
                routing.next();
            }
        });
    }

    private void send(RoutingContext routing, int status) {
        Written problem = refuse(routing, forStatus(status, routing, routing.failure()));
        routing.response().headers().addAll(problem.headers());
        routing.response().setStatusCode(problem.status()).end(Buffer.buffer(problem.body()));
    }

    /** Takes and drops the rest of a refused body, since many clients read nothing until they have sent everything. */
    private Written refuse(RoutingContext routing, ProblemException refusal) {
        HttpServerRequest request = routing.request();
        boolean stalled = refusal.problem().status() == ProblemCode.TIMEOUT.status();
        if (!request.isEnded()) {
            request.handler(null).endHandler(null).resume();
            if (stalled || request.headers().contains(HttpHeaders.EXPECT)) {
                routing.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            }
        }
        if (stalled) {
            routing.addEndHandler(sent -> request.connection().close());
        }
        return writer.write(refusal.problem());
    }

    private static ProblemException forStatus(int status, RoutingContext routing, @Nullable Throwable failure) {
        String path = Excerpt.clipped(String.valueOf(routing.request().path()));
        return switch (status) {
            case 404 ->
                ProblemException.notFound("No route is at " + path + ". The routes are listed at /q/swagger-ui.");
            case 406 ->
                ProblemException.of(
                        ProblemCode.NOT_ACCEPTABLE,
                        "Nothing in the Accept header can be had from " + path + ". Accept application/json.");
            default ->
                status >= 500 && failure != null
                        ? ProblemException.of(failure)
                        : ProblemException.malformed(
                                routing.request().authority() == null
                                        ? "The Host header is missing or is no host name."
                                        : "The URL or a header cannot be decoded.");
        };
    }
}
