package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A buffered view of a stretch of the upload. Several views can share its channel, and none closes it. */
final class ChannelStream extends InputStream {

    private static final int BUFFER_BYTES = 1 << 16;

    private final SeekableByteChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).limit(0);
    private long bufferStart;
    private long position;
    private long end = Long.MAX_VALUE;

    ChannelStream(SeekableByteChannel channel) {
        this.channel = channel;
    }

    /** Moves to a stretch. The buffer is kept, since the entries of an archive mostly follow each other. */
    ChannelStream select(long start, long length) throws IOException {
        if (start < 0 || length < 0) {
            throw new IOException("an offset lies outside the archive");
        }
        position = start;
        end = start + Math.min(length, Long.MAX_VALUE - start);
        return this;
    }

    @Override
    public int read() throws IOException {
        return fill() ? buffer.get((int) (position++ - bufferStart)) & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int count = (int) Math.min(length, Math.min(end, bufferStart + buffer.limit()) - position);
        buffer.get((int) (position - bufferStart), target, offset, count);
        position += count;
        return count;
    }

    /** Gzip asks this to learn whether another member follows. */
    @Override
    public int available() throws IOException {
        return fill() ? (int) (Math.min(end, bufferStart + buffer.limit()) - position) : 0;
    }

    private boolean fill() throws IOException {
        if (position >= end) {
            return false;
        }
        if (position < bufferStart || position >= bufferStart + buffer.limit()) {
            if (position >= channel.size()) {
                return false;
            }
            channel.position(position).read(buffer.clear());
            buffer.flip();
            bufferStart = position;
        }
        return buffer.limit() > 0;
    }
}
