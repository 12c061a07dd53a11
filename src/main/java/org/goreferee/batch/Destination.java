package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;

/** Where cleaned files go. Each path is relative, stays inside its folder, and is given once. */
public interface Destination {

    /** Writes the bytes of a file. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Takes a file on a worker's thread, and leaves what must be done in order to the delivery. */
    Delivery prepare(String path, Instant modified, Content content) throws IOException;

    /** Takes a file of any size on the batch's own thread. */
    void write(String path, Instant modified, Content content) throws IOException;
}
