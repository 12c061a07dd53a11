package org.goreferee.http.jobs;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;

/**
 * All the threads that the service makes. Each kind of work has a lane, so a replay never waits for a count, a small
 * game never for the memory of a large file, and no single game for a batch.
 */
@Singleton
@Startup
public class Workers {

    private static final int MAX_QUICK_BYTES = 16 << 10;

    private final MemoryBudget memory;
    private final Lane quick;
    private final Lane small;
    private final Lane large;
    private final Lane batches;
    private final Lane smallBatches;
    private final Lane entries;
    private final Lane helpers;

    Workers(Settings settings, MemoryBudget memory, MeterRegistry meters) {
        this.memory = memory;
        Settings.Work work = settings.work();
        // A small replay or validation is never refused. The cap on connections bounds this queue.
        quick = new Lane("quick", work.threads(), Integer.MAX_VALUE);
        small = new Lane("small", work.threads(), work.queue());
        large = new Lane("large", work.threads(), work.queue());
        batches = new Lane("batch", work.batches(), work.batchQueue());
        smallBatches = new Lane("small-batch", 1, batches.places);
        entries = new Lane("entry", work.threads(), 0);
        helpers = new Lane("helper", Math.max(1, work.threads() - 1), 0);
        measure("game", List.of(quick, small, large, entries), meters);
        measure("batch", List.of(batches, smallBatches), meters);
    }

    /** The threads on which all batches judge their entries. Each batch bounds how many of its entries wait. */
    public Executor entries() {
        return entries;
    }

    /** The threads that help to validate a large collection. Nothing waits for them: if none is free, the job does without. */
    public Executor helpers() {
        return task -> {
            if (helpers.hasIdleThread()) {
                helpers.execute(task);
            }
        };
    }

    /** Runs a job once it has a thread and memory, or refuses it if its lane is full. */
    Future<?> start(Work work, long bodyBytes, Runnable job) {
        boolean isSmall = bodyBytes < MemoryBudget.SMALL_FILE_BYTES;
        if (work == Work.BATCH) {
            return startBatch(isSmall, job);
        }
        if (work != Work.COUNT && bodyBytes <= MAX_QUICK_BYTES) {
            return quick.start(job);
        }
        Runnable counted = () -> memory.counting(() -> {
            job.run();
            return job;
        });
        return (isSmall ? small : large).start(() -> memory.run(bodyBytes, work == Work.COUNT ? counted : job));
    }

    boolean isABatchWaiting() {
        return batches.waiting() > 0;
    }

    @PreDestroy
    void stop() {
        List.of(quick, small, large, batches, smallBatches, entries, helpers).forEach(Lane::shutdownNow);
    }

    /** A batch takes its memory entry by entry. A small one may overtake the others, on a spare thread. */
    private Future<?> startBatch(boolean isSmall, Runnable job) {
        boolean overtakes = isSmall && !batches.hasIdleThread() && smallBatches.hasIdleThread();
        return (overtakes ? smallBatches : batches).start(() -> {
            job.run();
            // A batch that has failed, or whose client has left, leaves cancelled entries in the queue.
            entries.purge();
        });
    }

    private static void measure(String queue, List<Lane> lanes, MeterRegistry meters) {
        Gauge.builder(
                        "referee.jobs.waiting",
                        () -> lanes.stream().mapToInt(Lane::waiting).sum())
                .description("Jobs that wait for a thread")
                .tag("queue", queue)
                .register(meters);
        Gauge.builder(
                        "referee.jobs.running",
                        () -> lanes.stream().mapToInt(Lane::getActiveCount).sum())
                .description("Jobs that have a thread")
                .tag("queue", queue)
                .register(meters);
    }
}
