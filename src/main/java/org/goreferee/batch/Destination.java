package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;
import org.goreferee.archive.Modified;

/** Where cleaned files go. Each path is relative, stays inside its folder, and is given once. */
public interface Destination {

    /** The file that marks a folder until it is finished. */
    String INCOMPLETE = "go-referee-incomplete.txt";

    /** The name that a file has in a folder while it is being written. */
    String UNFINISHED_FILE = "go-referee-incomplete.part";

    /** Writes the bytes of a file. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** If the content fails because its archive does, the file is kept as far as it goes. */
    void write(String path, Modified modified, Content content) throws IOException;

    /** Declares that no file is missing. Without this call, the output must not look finished. */
    void finish() throws IOException;
}
