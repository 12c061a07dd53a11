package org.goreferee.http.limits;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.Executor;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.WorkConfig;
import org.goreferee.api.request.GameRoute;
import org.jspecify.annotations.Nullable;

/**
 * The threads that do all work but a {@link ShortReplay}. Each kind of work has a lane, so a replay never
 * waits for a count, a small game never for the memory of a large file, and no single game for a batch.
 */
@Singleton
@Startup
public class Workers {

    private static final int MAX_QUICK_BYTES = 16 << 10;

    private final Lane quick;
    private final Lane small;
    private final Lane large;
    private final Lane batches;
    private final Lane smallBatches;
    private final Lane entries;

    Workers(WorkConfig config, MeterRegistry meters) {
        int threads = config.threadCount();
        // A small replay or validation is never refused. The cap on connections bounds this queue.
        quick = new Lane("quick", threads, Integer.MAX_VALUE);
        small = new Lane("small", threads, config.queue());
        large = new Lane("large", threads, config.queue());
        batches = new Lane("batch", config.batches(), config.batchQueue());
        smallBatches = batches.bypass("small-batch");
        entries = new Lane("entry", threads, 0);
        measure("game", List.of(quick, small, large, entries), meters);
        measure("batch", List.of(batches, smallBatches), meters);
    }

    /** The threads on which all batches judge their entries. */
    public Executor entries() {
        return entries.parts();
    }

    /** Takes the entries of a batch that has failed or was cancelled out of the queue. */
    public void forgetCancelledEntries() {
        entries.forgetCancelledParts();
    }

    /** @param route null for a request that holds no game */
    Lane laneFor(@Nullable GameRoute<?> route, long bodyBytes) {
        if (route != null && route.isBatch()) {
            boolean overtakes = bodyBytes < MemoryBudget.SMALL_FILE_BYTES
                    && !batches.hasIdleThread()
                    && smallBatches.hasIdleThread();
            return overtakes ? smallBatches : batches;
        }
        if ((route == GameRoute.REPLAY || route == GameRoute.VALIDATE) && bodyBytes <= MAX_QUICK_BYTES) {
            return quick;
        }
        return bodyBytes < MemoryBudget.SMALL_FILE_BYTES ? small : large;
    }

    boolean isABatchWaiting() {
        return batches.waiting() > 0;
    }

    @PreDestroy
    void stop() {
        List.of(quick, small, large, batches, smallBatches, entries).forEach(Lane::stop);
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
                        () -> lanes.stream().mapToInt(Lane::running).sum())
                .description("Jobs that have a thread")
                .tag("queue", queue)
                .register(meters);
    }
}
