package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;

/** Takes the entries of an upload, on the thread that reads it. An exception from it ends the reading. */
@FunctionalInterface
public interface EntrySink {

    /** A reader holds no more than this of one entry without {@linkplain #beforeHolding saying so}. */
    int USUAL_ENTRY_BYTES = 2 << 20;

    void accept(Entry entry) throws IOException;

    /** Tells how much the reader may hold in memory from now until the next call. The sink can make it wait for room. */
    default void beforeHolding(int bytes) {}

    /**
     * Offers the bytes of a file that will not be {@link Entry.Loaded loaded}, just before its entry. They may be of any
     * length, and can be read only during the call.
     */
    default void offerContent(String name, Modified modified, InputStream content) throws IOException {}
}
