package org.goreferee.archive;

/** A batch cannot be read, or cannot go on. The message tells its sender what to do. */
public final class BatchRefusedException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public BatchRefusedException(String advice) {
        super(advice, null, false, false);
    }

    /** The upload is of a kind that cannot be unpacked, such as "a RAR archive". */
    static BatchRefusedException ofKind(String kind) {
        return new BatchRefusedException(
                "The body is " + kind + ". Send a zip, a tar, a tar.gz, an SGF collection or NDJSON.");
    }
}
