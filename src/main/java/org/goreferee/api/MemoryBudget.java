package org.goreferee.api;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** The heap that jobs on large files share. Each is charged the most that it can produce, and they take turns. */
public final class MemoryBudget {

    /** A file under this size is not charged: the number of threads is bound enough. */
    public static final int SMALL_FILE_BYTES = 64 << 10;

    /** For each byte of a file: its text, its record, the result and what is written from it. */
    private static final int MEMORY_PER_BYTE = 10;

    /** A file of bare moves and forks needs far more for its size, until the limits on those end it. */
    private static final int MEMORY_PER_BYTE_OF_MOVES = 100;

    private static final int MAX_MEMORY_FOR_MOVES = 56 << 20;

    private final int allKibibytes;
    private final Semaphore freeKibibytes;

    public MemoryBudget(long bytes) {
        allKibibytes = (int) Math.max(1, Math.min(bytes >> 10, Integer.MAX_VALUE));
        freeKibibytes = new Semaphore(allKibibytes, true);
    }

    /**
     * Waits until there is memory for a file of this size, and runs the job. One that is charged more than all runs alone.
     *
     * @throws CancellationException if the thread is interrupted while it waits
     */
    public <T> T holding(long fileBytes, Supplier<T> job) {
        if (fileBytes < SMALL_FILE_BYTES) {
            return job.get();
        }
        long forMoves = Math.min(fileBytes * MEMORY_PER_BYTE_OF_MOVES, MAX_MEMORY_FOR_MOVES);
        int charge = (int) Math.min(Math.max(fileBytes * MEMORY_PER_BYTE, forMoves) >> 10, allKibibytes);
        try {
            freeKibibytes.acquire(charge);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        try {
            return job.get();
        } finally {
            freeKibibytes.release(charge);
        }
    }

    /** As {@link #holding}, for a job without a result. */
    public void run(long fileBytes, Runnable job) {
        holding(fileBytes, () -> {
            job.run();
            return job;
        });
    }
}
