package org.goreferee.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Counts all that is read against the limit on unpacked bytes, and watches over the headers of a tar. */
final class CountedStream extends InputStream {

    private final InputStream source;
    private final UnpackBudget intake;
    private final byte[] single = new byte[1];
    private final ByteArrayOutputStream header = new ByteArrayOutputStream();
    private int mostHeaderBytes;
    private long total;

    CountedStream(InputStream source, UnpackBudget intake) {
        this.source = source;
        this.intake = intake;
    }

    long total() {
        return total;
    }

    /** Keeps what is read from now on, and fails past the given size. */
    void startHeader(int mostBytes) {
        header.reset();
        mostHeaderBytes = mostBytes;
    }

    byte[] endHeader() {
        mostHeaderBytes = 0;
        return header.toByteArray();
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

            intake.count(read);
        }
        if (read > 0 && mostHeaderBytes > 0) {
            header.write(buffer, offset, read);
            if (header.size() > mostHeaderBytes) {
                throw new IOException("an entry's header is too long");
            }
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
