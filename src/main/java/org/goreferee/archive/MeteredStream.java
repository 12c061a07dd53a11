package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;

/** Charges all that is read or skipped to a budget, and reports every failure of its source as damage. */
final class MeteredStream extends BlockStream {

    private final InputStream source;
    private final UnpackBudget budget;
    private long position;

    MeteredStream(InputStream source, UnpackBudget budget, long position) {
        this.source = source;
        this.budget = budget;
        this.position = position;
    }

    long position() {
        return position;
    }

    @Override
    int readBlock(byte[] buffer, int offset, int length) throws IOException {
        int read = DamagedArchiveException.onFailure(() -> source.read(buffer, offset, length));
        if (read > 0) {
            position += read;
            budget.spend(read);
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
