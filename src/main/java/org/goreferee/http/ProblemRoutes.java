package org.goreferee.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.goreferee.http.problem.Problem;
import org.goreferee.http.problem.ProblemCode;
import org.goreferee.http.problem.Problems;
import org.goreferee.http.problem.Refusal;
import org.goreferee.http.request.GameRoute;
import org.goreferee.referee.Echo;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Turns what Quarkus and Vert.x would answer by themselves into problems too. */
@Singleton
public class ProblemRoutes {

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response refuse(Throwable failure, RoutingContext routing) {
        Refusal refusal = failure instanceof WebApplicationException web
                ? forStatus(web.getResponse().getStatus(), routing, failure)
                : Refusal.of(failure);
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

    private static Refusal forStatus(int status, RoutingContext routing, @Nullable Throwable failure) {
        String path = Echo.clipped(String.valueOf(routing.request().path()));
        return switch (status) {
            case 404 -> Refusal.notFound("No route is at " + path + ". The routes are listed at /q/swagger-ui.");
            case 405 -> {
                String allowed = GameRoute.isPath(path) ? "POST" : "GET";
                routing.response().putHeader(HttpHeaders.ALLOW, allowed);
                yield Refusal.of(
                        ProblemCode.METHOD_NOT_ALLOWED,
                        path + " takes " + allowed + ", not "
                                + Echo.clipped(routing.request().method().name()) + ".");
            }
            case 406 ->
                Refusal.of(
                        ProblemCode.NOT_ACCEPTABLE,
                        "Nothing in the Accept header can be had from " + path + ". Accept application/json.");
            default ->
                status >= 500 && failure != null
                        ? Refusal.of(failure)
                        : Refusal.malformed("The URL or a header cannot be decoded.");
        };
    }
}
