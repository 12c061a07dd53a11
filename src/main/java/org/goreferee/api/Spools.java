package org.goreferee.api;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** The memory and the disk that all {@link Spool}s share. */
public final class Spools {

    /** This much of a spool is always kept in memory, and not counted: the cap on connections bounds the sum. */
    private static final int FREE_BYTES = 16 << 10;

    private static final int MAX_BYTES_IN_MEMORY = 4 << 20;
    private static final int USUAL_BYTES = 256 << 10;

    /** An amount of bytes that many take from and give back. */
    public static final class Quota {
        private final long maximum;
        private final AtomicLong taken = new AtomicLong();

        private Quota(long maximum) {
            this.maximum = maximum;
        }

        public long taken() {
            return taken.get();
        }

        public boolean isHalfTaken() {
            return taken() > maximum / 2;
        }

        boolean tryTake(long bytes) {
            if (taken.addAndGet(bytes) > maximum) {
                giveBack(bytes);
                return false;
            }
            return true;
        }

        void giveBack(long bytes) {
            taken.addAndGet(-bytes);
        }
    }

    private final Quota memory;
    private final Quota disk;
    private final Path folder;

    public Spools(Settings.SpoolRoom room) {
        this(room.memory(), room.disk(), room.folder());
    }

    public Spools(long memoryBytes, long diskBytes, Path folder) {
        this.memory = new Quota(memoryBytes);
        this.disk = new Quota(diskBytes);
        this.folder = folder;
    }

    /** A spool for an unknown number of bytes. */
    public Spool open() {
        return open(USUAL_BYTES);
    }

    /** A spool that keeps the expected bytes in memory, if they are few enough and memory is to be had. */
    public Spool open(long expectedBytes) {
        boolean granted =
                expectedBytes > FREE_BYTES && expectedBytes <= MAX_BYTES_IN_MEMORY && memory.tryTake(expectedBytes);
        return granted ? new Spool(this, (int) expectedBytes, expectedBytes) : new Spool(this, FREE_BYTES, 0);
    }

    public Quota memory() {
        return memory;
    }

    public Quota disk() {
        return disk;
    }

    public Path folder() {
        return folder;
    }
}
