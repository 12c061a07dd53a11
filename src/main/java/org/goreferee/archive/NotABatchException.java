package org.goreferee.archive;

/** The upload is of a kind that cannot be unpacked. The message names it. */
public final class NotABatchException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    NotABatchException(String kind) {
        super(
                "The body is " + kind + ". Send a zip, a tar, a tar.gz, an SGF collection or NDJSON.",
                null,
                false,
                false);
    }
}
