package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;

/** Charges all that is read or skipped to a budget, and reports every failure of its source as damage. */
final class MeteredStream extends BlockStream {

    /** The JDK keeps a native buffer for each thread, of the size of its largest read. */
    private static final int MAX_READ_BYTES = 1 << 16;

    private final InputStream source;
    private final UnpackBudget budget;
    private long allowance = Long.MAX_VALUE;

    MeteredStream(InputStream source, UnpackBudget budget) {
        this.source = source;
        this.budget = budget;
    }

    /** Sets how many more bytes may be read before that counts as damage. */
    void allow(long bytes) {
        allowance = bytes;
    }

    @Override
    int readBlock(byte[] buffer, int offset, int length) throws IOException {
        int wanted = Math.min(length, MAX_READ_BYTES);
        int read = DamagedArchiveException.onFailure(() -> source.read(buffer, offset, wanted));
        budget.spend(Math.max(0, read));
        allowance -= Math.max(0, read);
        if (allowance < 0) {
            throw new DamagedArchiveException("an entry has no end");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
