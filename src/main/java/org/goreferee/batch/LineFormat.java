package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;

/** Spells the lines of a batch. It is called from several threads at once, each with a stream of its own. */
@FunctionalInterface
public interface LineFormat {

    void write(BatchLine line, OutputStream out) throws IOException;
}
