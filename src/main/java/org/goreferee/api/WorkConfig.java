package org.goreferee.api;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.Optional;

/** How much work is taken on at once. docs/operations.md explains each setting. */
@ConfigMapping(prefix = "referee.work")
public interface WorkConfig {

    /** Jobs on small files are not charged to the {@link MemoryBudget}, so the heap bounds their number instead. */
    long HEAP_PER_THREAD = 96 << 20;

    Optional<Integer> threads();

    @WithDefault("256")
    int queue();

    Optional<MemorySize> memory();

    @WithDefault("2")
    int batches();

    @WithDefault("32")
    int batchQueue();

    default int threadCount() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.max(1, runtime.maxMemory() / HEAP_PER_THREAD);
        return threads().orElse((int) Math.min(runtime.availableProcessors(), affordable));
    }
}
