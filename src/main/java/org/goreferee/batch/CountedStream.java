package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;

/** Counts all that is read against the limit on unpacked bytes, and can hold a stretch of reading to an allowance. */
final class CountedStream extends InputStream {

    private final InputStream source;
    private final Intake intake;
    private final byte[] single = new byte[1];
    private long allowance = Long.MAX_VALUE;
    private long total;

    CountedStream(InputStream source, Intake intake) {
        this.source = source;
        this.intake = intake;
    }

    long total() {
        return total;
    }

    /** Reading more than this from now on fails. */
    void allow(long bytes) {
        allowance = bytes;
    }

    @Override
    public int read() throws IOException {
        return readNBytes(single, 0, 1) == 0 ? -1 : single[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = source.read(buffer, offset, length);
        if (read > 0) {
            total += read;
            allowance -= read;
            intake.count(read);
        }
        if (allowance < 0) {
            throw new IOException("an entry's header is too long");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
