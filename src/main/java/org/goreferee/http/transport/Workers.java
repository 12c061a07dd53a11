package org.goreferee.http.transport;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;

/** Where all work that is too long for the event loop is done. */
@Singleton
@Startup
public class Workers {
    /** The heap that a job may need for each byte of its file: the text, the tree and what is written from it. */
    private static final int MEMORY_PER_BYTE = 10;

    /** A file of bare moves and forks needs far more for its size, to take moves back, until the limits on those end it. */
    private static final int UNDO_PER_BYTE = 100;

    private static final int MOST_UNDO_BYTES = 56 << 20;

    /** The number of threads is bound enough for files under this size. */
    private static final int UNCOUNTED_BYTES = 64 << 10;

    private final WorkQueue games;
    private final WorkQueue batches;

    Workers(TransportConfig config, MeterRegistry meters) {
        TransportConfig.Work work = config.work();
        Runtime runtime = Runtime.getRuntime();
        long memory = work.memory().map(MemorySize::asLongValue).orElse(runtime.maxMemory() / 2);
        games = new WorkQueue("game", work.threads().orElse(runtime.availableProcessors()), work.queue(), memory);
        batches = new WorkQueue("batch", work.batches(), work.batchQueue(), 0);
        measure(games, "game", meters);
        measure(batches, "batch", meters);
    }

    /** The threads that compute: one a core. */
    public WorkQueue games() {
        return games;
    }

    /** The threads that unpack archives, hand their entries to {@link #games} and send the replies. */
    public WorkQueue batches() {
        return batches;
    }

    public static long memoryFor(long fileBytes) {
        if (fileBytes < UNCOUNTED_BYTES) {
            return 0;
        }
        return Math.max(fileBytes * MEMORY_PER_BYTE, Math.min(fileBytes * UNDO_PER_BYTE, MOST_UNDO_BYTES));
    }

    @PreDestroy
    void stop() {
        games.stop();
        batches.stop();
    }

    private static void measure(WorkQueue queue, String name, MeterRegistry meters) {
        Gauge.builder("referee.jobs.waiting", queue, WorkQueue::waitingJobs)
                .description("Jobs that wait for a thread or for memory")
                .tag("queue", name)
                .register(meters);
        Gauge.builder("referee.jobs.running", queue, WorkQueue::runningJobs)
                .description("Jobs at work")
                .tag("queue", name)
                .register(meters);
    }
}
