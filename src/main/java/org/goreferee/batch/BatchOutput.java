package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;

/** Where the lines of a batch go, and how they are spelled there. */
public record BatchOutput(LineFormat format, OutputStream stream) {

    /** Spells a line. It is called from several threads at once, each with a stream of its own. */
    @FunctionalInterface
    public interface LineFormat {
        void write(BatchLine line, OutputStream out) throws IOException;
    }
}
