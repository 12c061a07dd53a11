package org.goreferee.archive;

import java.io.IOException;
import org.goreferee.RefereeException.LimitExceeded;

/** Something that holds entries. */
@FunctionalInterface
public interface EntrySource {

    /**
     * Hands every entry to a sink, in order. Each call starts again from the first, so a sink may call it too.
     *
     * @throws BatchRefusedException if the source is of no kind that can be read
     * @throws DamagedArchiveException if entries may have been lost beyond those that were called unreadable
     * @throws LimitExceeded past the limit on files or on unpacked bytes
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    void read(EntrySink sink) throws IOException;
}
