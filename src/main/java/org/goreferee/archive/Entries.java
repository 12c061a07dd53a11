package org.goreferee.archive;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The entries of one kind of body, read one at a time. */
interface Entries extends Closeable {

    /**
     * The next entry, or null at the end.
     *
     * @throws IOException if the body is damaged so that nothing more can be read
     */
    @Nullable
    Entry next() throws IOException;
}
