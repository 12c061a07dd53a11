package org.goreferee.batch;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.goreferee.GameFile;

/**
 * A parsed file whose games wait for their turn. It can be five times the size of its bytes, and only running jobs are
 * charged for memory. So it gives way when the heap runs short, and is then parsed again.
 */
final class WaitingFile {

    private final Supplier<GameFile> parser;
    private SoftReference<GameFile> parsed;

    WaitingFile(GameFile file, Supplier<GameFile> parser) {
        this.parser = parser;
        parsed = new SoftReference<>(file);
    }

    synchronized GameFile get() {
        GameFile file = parsed.get();
        if (file == null) {
            file = parser.get();
            parsed = new SoftReference<>(file);
        }
        return file;
    }
}
