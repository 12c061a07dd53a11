package org.goreferee.batch;

import java.io.IOException;

/** The work on one entry or one game, which a task does on a worker. */
@FunctionalInterface
interface BatchStep {

    void addTo(BatchPart part) throws IOException;
}
