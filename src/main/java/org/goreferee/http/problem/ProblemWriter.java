package org.goreferee.http.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemCode;

/** Writes every problem, whether a resource, the router or the server itself refused the request. */
@Singleton
public class ProblemWriter {

    private static final String RETRY_AFTER_SECONDS = "2";

    /** A whole reply. */
    public record Written(int status, Map<String, String> headers, byte[] body) {}

    private final ObjectMapper json;

    ProblemWriter(ObjectMapper json) {
        this.json = json;
    }

    public Written write(Problem problem) {
        Map<String, String> headers = new HashMap<>(Map.of(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE));
        if (problem.status() == ProblemCode.BUSY.status()) {
            headers.put(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
        }
        try {
            return new Written(problem.status(), headers, json.writeValueAsBytes(problem));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
