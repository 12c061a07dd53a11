package org.goreferee.api.problem;

import org.goreferee.Named;

/** The closed list of ways to refuse a request, each with its status. */
public enum ProblemCode implements Named {
    MALFORMED_JSON(400, "The body is not JSON"),
    MALFORMED_REQUEST(400, "The request cannot be decoded"),
    NOT_FOUND(404, "There is nothing here"),
    METHOD_NOT_ALLOWED(405, "This route takes another method"),
    NOT_ACCEPTABLE(406, "This route has no reply of the accepted type"),
    TIMEOUT(408, "The body came too slowly"),
    LIMIT_EXCEEDED(413, "The request is over a limit"),
    UNSUPPORTED_ENCODING(415, "The body is compressed"),
    INVALID_REQUEST(422, "The request is not valid"),
    INVALID_SGF(422, "The game cannot be read"),
    INTERNAL_ERROR(500, "The service failed"),
    BUSY(503, "The service is busy");

    private final int status;
    private final String title;

    ProblemCode(int status, String title) {
        this.status = status;
        this.title = title;
    }

    public int status() {
        return status;
    }

    String title() {
        return title;
    }
}
