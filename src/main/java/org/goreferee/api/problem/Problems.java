package org.goreferee.api.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.UncheckedIOException;

/** Writes a problem as the reply. */
public final class Problems {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String RETRY_AFTER_SECONDS = "2";

    private Problems() {}

    public static void send(RoutingContext routing, Problem problem) {
        HttpServerRequest request = routing.request();
        HttpServerResponse response = routing.response();
        if (response.ended() || response.closed()) {
            return;
        }
        response.setStatusCode(problem.status()).putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE);
        response.headers().remove(HttpHeaders.CONTENT_ENCODING);
        if (problem.status() == ProblemCode.BUSY.status()) {
            response.putHeader("Retry-After", RETRY_AFTER_SECONDS);
        }
        boolean stalled = problem.status() == ProblemCode.TIMEOUT.status();
        if (dropBody(request) && (stalled || request.headers().contains(HttpHeaders.EXPECT))) {
            response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        }
        response.end(Buffer.buffer(bytes(problem))).onComplete(sent -> {
            if (stalled) {
                request.connection().close();
            }
        });
    }

    /**
     * Takes and drops the rest of a refused body, since many clients read nothing until they have sent everything. Tells
     * whether there was a rest.
     */
    public static boolean dropBody(HttpServerRequest request) {
        if (request.isEnded()) {
            return false;
        }
        request.handler(null).endHandler(null).resume();
        return true;
    }

    public static byte[] bytes(Problem problem) {
        try {
            return JSON.writeValueAsBytes(problem);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
