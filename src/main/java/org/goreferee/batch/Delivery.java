package org.goreferee.batch;

import java.io.IOException;

/** What is left to do with a worker's result once its turn has come, on the batch's own thread. */
@FunctionalInterface
public interface Delivery {

    Delivery NONE = () -> {};

    void deliver() throws IOException;
}
