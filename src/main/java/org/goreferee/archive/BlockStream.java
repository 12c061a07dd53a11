package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;

/** A stream whose every way of reading and skipping goes through one method. */
abstract class BlockStream extends InputStream {

    /** Reads at least one byte and at most {@code length}, which is positive, or returns -1 at the end. */
    abstract int readBlock(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final int read(byte[] buffer, int offset, int length) throws IOException {
        return length == 0 ? 0 : readBlock(buffer, offset, length);
    }

    @Override
    public final int read() throws IOException {
        byte[] single = new byte[1];
        return readNBytes(single, 0, 1) == 0 ? -1 : single[0] & 0xFF;
    }
}
