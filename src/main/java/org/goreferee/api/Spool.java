package org.goreferee.api;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.goreferee.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** Bytes that are written once and then read: in memory while they are few, and otherwise in a temporary file. */
public final class Spool extends OutputStream {

    /** The most that is read or written in one call, because the JDK keeps a native buffer of that size a thread. */
    private static final int BLOCK_BYTES = 128 << 10;

    private final Spools spools;
    private final long grantedMemory;
    private final int maxInMemory;
    private volatile long size;
    private long onDisk;
    private @Nullable DeferredFileOutputStream out;
    private @Nullable SeekableByteChannel content;

    Spool(Spools spools, int maxInMemory, long grantedMemory) {
        this.spools = spools;
        this.maxInMemory = maxInMemory;
        this.grantedMemory = grantedMemory;
        out = DeferredFileOutputStream.builder()
                .setBufferSize(2 << 10)
                .setThreshold(maxInMemory)
                .setDirectory(spools.folder())
                .setPrefix("go-referee-")
                .get();
    }

    public long size() {
        return size;
    }

    /** Whether this many more bytes can be written without waiting for the disk. */
    public boolean hasMemoryFor(int bytes) {
        return size + bytes <= maxInMemory;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        DeferredFileOutputStream open = requireOpen();
        if (!hasMemoryFor(length)) {
            if (!spools.disk().tryTake(size + length - onDisk)) {
                throw ProblemException.busy("There is no room for another large body just now.");
            }
            onDisk = size + length;
        }
        for (int done = 0; done < length; done += BLOCK_BYTES) {
            open.write(bytes, offset + done, Math.min(BLOCK_BYTES, length - done));
        }
        size += length;
        if (content == null && onDisk > 0) {
            // On POSIX systems this takes the file's name at once, so not even a killed process leaves it behind.
            content = FileChannel.open(open.getPath(), READ, DELETE_ON_CLOSE);
        }
    }

    /** All the bytes, for random access. The channel is closed with the spool. */
    public synchronized SeekableByteChannel channel() throws IOException {
        DeferredFileOutputStream open = requireOpen();
        if (content == null) {
            content = new SeekableInMemoryByteChannel(open.getData());
        }
        return content.position(0);
    }

    public synchronized byte[] bytes() throws IOException {
        return onDisk == 0 ? requireOpen().getData() : read(0, Math.toIntExact(size));
    }

    /** Up to {@code maxBytes} from a position on. */
    public synchronized byte[] read(long position, int maxBytes) throws IOException {
        byte[] bytes = new byte[(int) Math.min(maxBytes, size - position)];
        SeekableByteChannel from = channel().position(position);
        for (int done = 0; done < bytes.length; done += BLOCK_BYTES) {
            IOUtils.readFully(from, ByteBuffer.wrap(bytes, done, Math.min(BLOCK_BYTES, bytes.length - done)));
        }
        return bytes;
    }

    public void copyTo(OutputStream target) throws IOException {
        for (long position = 0; position < size; position += BLOCK_BYTES) {
            target.write(read(position, BLOCK_BYTES));
        }
    }

    /** Throws the content away. {@link #close} does not, because whoever writes a body may close the stream. */
    public synchronized void discard() {
        DeferredFileOutputStream open = out;
        if (open == null) {
            return;
        }
        IOUtils.closeQuietly(open, content);
        out = null;
        content = null;
        spools.memory().giveBack(grantedMemory);
        spools.disk().giveBack(onDisk);
        deleteIfLeft(open.getPath());
    }

    /** The file still has its name if the first write to it failed. */
    private static void deleteIfLeft(@Nullable Path file) {
        try {
            if (file != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DeferredFileOutputStream requireOpen() throws ClosedChannelException {
        if (out == null) {
            throw new ClosedChannelException();
        }
        return out;
    }
}
