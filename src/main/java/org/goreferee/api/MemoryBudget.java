package org.goreferee.api;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.goreferee.Referee;

/**
 * The heap that jobs share. Each reserves the most that it can need, and waits its turn if too little is free. Large files
 * and counts have a share each, so that the count of a small game never waits for a large file.
 */
public final class MemoryBudget {

    /** A file under this size reserves nothing: the number of threads is bound enough. */
    public static final int SMALL_FILE_BYTES = 64 << 10;

    /** For each byte of a file: its text, its record, the result and what is written from it. */
    private static final int MEMORY_PER_BYTE = 10;

    /** A file of bare moves and forks needs far more for its size, until the limits on those end it. */
    private static final int MEMORY_PER_BYTE_OF_MOVES = 100;

    private static final int MAX_MEMORY_FOR_MOVES = 56 << 20;

    private final Share files;
    private final Share counts;

    public MemoryBudget(Settings.Work work) {
        files = new Share(work.memory());
        counts = new Share(work.countMemory());
    }

    /**
     * Waits until there is memory for a file of this size, and runs the job.
     *
     * @throws CancellationException if the thread is interrupted while it waits
     */
    public <T> T holding(long fileBytes, Supplier<T> job) {
        long forMoves = Math.min(fileBytes * MEMORY_PER_BYTE_OF_MOVES, MAX_MEMORY_FOR_MOVES);
        return fileBytes < SMALL_FILE_BYTES
                ? job.get()
                : files.holding(Math.max(fileBytes * MEMORY_PER_BYTE, forMoves), job);
    }

    /** As {@link #holding}, for a job without a result. */
    public void run(long fileBytes, Runnable job) {
        holding(fileBytes, () -> {
            job.run();
            return job;
        });
    }

    /**
     * Waits until there is memory to count or estimate one game, and runs the job. A job that also needs memory for its
     * file takes that first.
     */
    public <T> T counting(Supplier<T> job) {
        return counts.holding(Referee.SCORING_BYTES, job);
    }

    private static final class Share {
        private final int allKibibytes;
        private final Semaphore freeKibibytes;

        Share(long bytes) {
            allKibibytes = (int) Math.max(1, Math.min(bytes >> 10, Integer.MAX_VALUE));
            freeKibibytes = new Semaphore(allKibibytes, true);
        }

        /** A job that needs more than the whole share runs alone. */
        <T> T holding(long bytes, Supplier<T> job) {
            int kibibytes = (int) Math.min(bytes >> 10, allKibibytes);
            try {
                freeKibibytes.acquire(kibibytes);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
            try {
                return job.get();
            } finally {
                freeKibibytes.release(kibibytes);
            }
        }
    }
}
