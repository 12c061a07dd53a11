package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;

/** Takes the entries of an upload, on the thread that reads it. An exception from it ends the reading. */
@FunctionalInterface
public interface EntrySink {

    void accept(Entry entry) throws IOException;

    /**
     * Offers the bytes of a file that will not be {@link Entry.Loaded loaded}, just before its entry. They may be of any
     * length, and can be read only during the call.
     */
    default void offerContent(String name, Modified modified, InputStream content) throws IOException {}
}
