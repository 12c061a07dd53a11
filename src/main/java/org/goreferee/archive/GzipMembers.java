package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/**
 * Gzip that must be read to its end. The JDK takes a member with a damaged header for the end of the file. Commons
 * Compress does not, but it refuses the zeros that tar pads with, and holds a member's name in memory at any length.
 */
final class GzipMembers extends GZIPInputStream {

    private static final int BUFFER_BYTES = 1 << 14;
    private static final int TRAILER_BYTES = 8;

    GzipMembers(InputStream packed) throws IOException {
        super(packed, BUFFER_BYTES);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = super.read(buffer, offset, length);
        if (read < 0) {
            int unused = Math.max(0, inf.getRemaining() - TRAILER_BYTES);
            Padding.require(new ByteArrayInputStream(buf, len - unused, unused));
            Padding.require(in);
        }
        return read;
    }
}
