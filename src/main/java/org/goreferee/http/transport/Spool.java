package org.goreferee.http.transport;

import io.vertx.core.buffer.Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.function.Consumer;
import org.goreferee.api.problem.ProblemException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A body that stays in memory while it is small and memory is to be had, and otherwise goes to a temporary file. */
public final class Spool extends OutputStream {
    /** This much is always kept in memory and not counted; the cap on connections bounds the sum. */
    private static final int FREE_BYTES = 16 << 10;

    private static final int MOST_IN_MEMORY = 4 << 20;

    /** The most that is read or written in one call, because the JDK keeps a native buffer of that size a thread. */
    static final int BLOCK = 128 << 10;

    private static final byte[] EMPTY = {};

    private final Spools spools;
    private final Consumer<Spool> onClose;
    private @Nullable FileChannel file;
    private long inFile;
    private byte[] tail = EMPTY;
    private int inTail;
    private boolean memoryIsShort;
    private boolean closed;

    Spool(Spools spools, Consumer<Spool> onClose) {
        this.spools = spools;
        this.onClose = onClose;
    }

    public synchronized long size() {
        return inFile + inTail;
    }

    synchronized boolean isOnDisk() {
        return file != null;
    }

    /** Never blocks. The caller must {@link #spill} when this answers true. */
    synchronized boolean keep(Buffer chunk) {
        if (!closed) {
            makeRoom(chunk.length());
            chunk.getBytes(tail, inTail);
            inTail += chunk.length();
        }
        return isFull();
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        requireOpen();
        for (int done = 0; done < length; done += BLOCK) {
            int count = Math.min(BLOCK, length - done);
            makeRoom(count);
            System.arraycopy(bytes, offset + done, tail, inTail, count);
            inTail += count;
            if (isFull()) {
                spill();
            }
        }
    }

    /** Moves what is in memory to the file. */
    synchronized FileChannel spill() throws IOException {
        requireOpen();
        if (file == null) {
            file = spools.newFile();
        }
        if (!spools.countDisk(inTail)) {
            spools.countDisk(-inTail);
            throw ProblemException.busy("There is no room for another large body just now.");
        }
        long start = inFile;
        byte[] bytes = tail;
        int length = inTail;
        inFile += length;
        dropTail();
        for (int done = 0; done < length; ) {
            done += file.write(ByteBuffer.wrap(bytes, done, Math.min(BLOCK, length - done)), start + done);
        }
        return file;
    }

    /** All the bytes, for random access. The channel is closed with the spool. */
    public SeekableByteChannel channel() throws IOException {
        return spill().position(0);
    }

    /** All the bytes. The array may be the spool's own, so it must not be changed. */
    public synchronized byte[] bytes() throws IOException {
        requireOpen();
        return inFile == 0 && inTail == tail.length ? tail : read(0, Math.toIntExact(size()));
    }

    /** Up to {@code most} bytes from a position on. */
    public synchronized byte[] read(long position, int most) throws IOException {
        requireOpen();
        byte[] bytes = new byte[(int) Math.min(most, size() - position)];
        int fromFile = (int) Math.max(0, Math.min(bytes.length, inFile - position));
        for (int done = 0; file != null && done < fromFile; ) {
            int count = file.read(ByteBuffer.wrap(bytes, done, Math.min(BLOCK, fromFile - done)), position + done);
            if (count < 0) {
                throw new IOException("The temporary file is shorter than what was written to it");
            }
            done += count;
        }
        if (fromFile < bytes.length) {
            System.arraycopy(tail, (int) (position + fromFile - inFile), bytes, fromFile, bytes.length - fromFile);
        }
        return bytes;
    }

    public void copyTo(OutputStream out) throws IOException {
        for (long position = 0; position < size(); position += BLOCK) {
            out.write(read(position, BLOCK));
        }
    }

    /** Throws the content away. {@link #close} does not, because whoever writes a body may close the stream. */
    public void discard() {
        onClose.accept(this);
        release();
    }

    private synchronized void release() {
        closed = true;
        dropTail();
        if (file != null) {
            spools.countDisk(-inFile);
            inFile = 0;
            try {
                file.close();
            } catch (IOException e) {
                Logger.getLogger(Spool.class).warn("Cannot close a temporary file", e);
            }
        }
    }

    private boolean isFull() {
        return memoryIsShort || inTail >= (file == null ? MOST_IN_MEMORY : 2 * BLOCK);
    }

    private void makeRoom(int more) {
        if (inTail + more > tail.length) {
            int capacity = Math.max(inTail + more, 2 * tail.length);
            int taken = counted(capacity) - counted(tail.length);
            memoryIsShort = taken > 0 && !spools.countMemory(taken);
            tail = Arrays.copyOf(tail, capacity);
        }
    }

    private void dropTail() {
        if (counted(tail.length) > 0) {
            spools.countMemory(-counted(tail.length));
        }
        tail = EMPTY;
        inTail = 0;
        memoryIsShort = false;
    }

    private static int counted(int capacity) {
        return Math.max(0, capacity - FREE_BYTES);
    }

    private void requireOpen() throws ClosedChannelException {
        if (closed) {
            throw new ClosedChannelException();
        }
    }
}
