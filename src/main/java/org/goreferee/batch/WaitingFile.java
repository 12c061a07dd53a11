package org.goreferee.batch;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.goreferee.record.RecordFile;

/**
 * A parsed file whose games wait for their turn. It can be five times the size of its bytes, and only running jobs are
 * charged for memory. So it gives way when the heap runs short, and is then parsed again.
 */
final class WaitingFile {

    private final Supplier<RecordFile> parser;
    private SoftReference<RecordFile> parsed;

    WaitingFile(RecordFile file, Supplier<RecordFile> parser) {
        this.parser = parser;
        parsed = new SoftReference<>(file);
    }

    synchronized RecordFile get() {
        RecordFile file = parsed.get();
        if (file == null) {
            file = parser.get();
            parsed = new SoftReference<>(file);
        }
        return file;
    }
}
