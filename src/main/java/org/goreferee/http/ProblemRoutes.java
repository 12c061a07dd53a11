package org.goreferee.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.problem.Problems;
import org.goreferee.api.request.GameRoute;
import org.goreferee.referee.Excerpt;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Turns what Quarkus and Vert.x would answer by themselves into problems too. */
@Singleton
public class ProblemRoutes {

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response refuse(Throwable failure, RoutingContext routing) {
        ProblemException refusal = failure instanceof WebApplicationException web
                ? forStatus(web.getResponse().getStatus(), routing, failure)
                : ProblemException.of(failure);
        Problem problem = refusal.problem();
        Problems.dropBody(routing.request());
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(Problems.bytes(problem))
                .build();
    }

    void answerRouterErrors(@Observes Router router) {
        for (int status : new int[] {400, 404, 405, 406}) {
            router.errorHandler(
                    status,
                    routing -> Problems.send(
                            routing,
                            forStatus(status, routing, routing.failure()).problem()));
        }
    }

    private static ProblemException forStatus(int status, RoutingContext routing, @Nullable Throwable failure) {
        String path = Excerpt.clipped(String.valueOf(routing.request().path()));
        return switch (status) {
            case 404 ->
                ProblemException.notFound("No route is at " + path + ". The routes are listed at /q/swagger-ui.");
            case 405 -> {
                String allowed = GameRoute.isPath(path) ? "POST" : "GET";
                routing.response().putHeader(HttpHeaders.ALLOW, allowed);
                yield ProblemException.of(
                        ProblemCode.METHOD_NOT_ALLOWED,
                        path + " takes " + allowed + ", not "
                                + Excerpt.clipped(routing.request().method().name()) + ".");
            }
            case 406 ->
                ProblemException.of(
                        ProblemCode.NOT_ACCEPTABLE,
                        "Nothing in the Accept header can be had from " + path + ". Accept application/json.");
            default ->
                status >= 500 && failure != null
                        ? ProblemException.of(failure)
                        : ProblemException.malformed("The URL or a header cannot be decoded.");
        };
    }
}
