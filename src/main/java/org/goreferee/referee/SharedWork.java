package org.goreferee.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Does the parts of one job on the calling thread, and on any other that happens to be free. The caller never waits for
 * a helper that has not started, so a busy pool cannot deadlock, and a helper that comes late finds nothing to do.
 */
final class SharedWork {

    private SharedWork() {}

    /** The results in the order of the parts. If any part throws, so does this, once all have ended. */
    static <T> List<T> run(List<Supplier<T>> parts, Executor helpers, int helperCount) {
        Queue<Runnable> unclaimed = new ConcurrentLinkedQueue<>();
        List<CompletableFuture<T>> results = new ArrayList<>();
        parts.forEach(part -> results.add(CompletableFuture.supplyAsync(part, unclaimed::add)));
        Runnable drain = () -> {
            for (Runnable part = unclaimed.poll(); part != null; part = unclaimed.poll()) {
                part.run();
            }
        };
        for (int helper = 0; helper < Math.min(helperCount, parts.size() - 1); helper++) {
            helpers.execute(drain);
        }
        drain.run();
        try {
            CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
        return results.stream().map(CompletableFuture::join).toList();
    }
}
