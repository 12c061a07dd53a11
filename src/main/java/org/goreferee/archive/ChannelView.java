package org.goreferee.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** A view for reading a channel. It has a position of its own, and closing it leaves the channel open. */
final class ChannelView implements SeekableByteChannel {

    /** Ends the reading of a view that has used up its allowance. */
    static final class AllowanceSpent extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final SeekableByteChannel channel;
    private long position;
    private long allowance = Long.MAX_VALUE;

    ChannelView(SeekableByteChannel channel) {
        this.channel = channel;
    }

    /** Sets how many more bytes may be read. */
    ChannelView allow(long bytes) {
        allowance = bytes;
        return this;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        int read = position < size() ? channel.position(position).read(target) : -1;
        position += Math.max(0, read);
        allowance -= Math.max(0, read);
        if (allowance < 0) {
            throw new AllowanceSpent();
        }
        return read;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public ChannelView position(long offset) {
        position = offset;
        return this;
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public ChannelView truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() {}
}
