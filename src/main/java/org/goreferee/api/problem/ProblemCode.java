package org.goreferee.api.problem;

/** The closed list of ways to refuse a request, each with its status. */
public enum ProblemCode {
    MALFORMED_JSON("malformed-json", 400, "The body is not JSON"),
    MALFORMED_REQUEST("malformed-request", 400, "The request cannot be decoded"),
    NOT_FOUND("not-found", 404, "There is nothing here"),
    METHOD_NOT_ALLOWED("method-not-allowed", 405, "This route takes another method"),
    NOT_ACCEPTABLE("not-acceptable", 406, "This route has no reply of the accepted type"),
    TIMEOUT("timeout", 408, "The body came too slowly"),
    LIMIT_EXCEEDED("limit-exceeded", 413, "The request is over a limit"),
    URL_TOO_LONG("url-too-long", 414, "The URL is too long"),
    UNSUPPORTED_ENCODING("unsupported-encoding", 415, "The body is compressed"),
    INVALID_REQUEST("invalid-request", 422, "The request is not valid"),
    INVALID_SGF("invalid-sgf", 422, "The game cannot be read"),
    HEADERS_TOO_LARGE("headers-too-large", 431, "The headers are too large"),
    INTERNAL_ERROR("internal-error", 500, "The service failed"),
    BUSY("busy", 503, "The service is busy");

    private final String id;
    private final int status;
    private final String title;

    ProblemCode(String id, int status, String title) {
        this.id = id;
        this.status = status;
        this.title = title;
    }

    public String id() {
        return id;
    }

    public int status() {
        return status;
    }

    String title() {
        return title;
    }
}
