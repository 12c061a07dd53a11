package org.goreferee.batch;

import java.util.concurrent.atomic.AtomicLong;
import org.goreferee.archive.BatchRefusedException;

/** The memory that a cleaning holds until its end, for the directories of its zips and for finding duplicates. */
final class HeldMemory implements AutoCloseable {

    /** What all the cleanings of this process hold. */
    private static final AtomicLong ALL_BYTES = new AtomicLong();

    private long bytes;

    /** Stops a cleaning, while it can still say so, before the heap is full. */
    static void requireRoom() {
        if (ALL_BYTES.get() > Runtime.getRuntime().maxMemory() / 5 * 3) {
            throw new BatchRefusedException(
                    "There is no memory to keep track of more files. Split the archive, or raise -Xmx.");
        }
    }

    void add(long more) {
        bytes += more;
        ALL_BYTES.addAndGet(more);
    }

    @Override
    public void close() {
        add(-bytes);
    }
}
