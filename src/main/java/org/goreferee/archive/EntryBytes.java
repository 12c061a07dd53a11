package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Takes an entry of unknown length into memory. */
final class EntryBytes {

    private static final int USUAL_BYTES = EntrySink.USUAL_ENTRY_BYTES;

    private EntryBytes() {}

    /** All of it, or one byte more than a file may have. */
    static byte[] read(InputStream content, ArchiveLimits limits, EntrySink sink) throws IOException {
        int wanted = limits.fileBytes() + 1;
        sink.beforeHolding(USUAL_BYTES);
        byte[] start = content.readNBytes(Math.min(wanted, USUAL_BYTES));
        if (start.length < USUAL_BYTES) {
            return start;
        }
        sink.beforeHolding(wanted);
        return join(start, content).readNBytes(wanted);
    }

    /** The bytes that were read ahead, and then the rest, which stays open. */
    static InputStream join(byte[] head, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(head), CloseShieldInputStream.wrap(rest));
    }
}
