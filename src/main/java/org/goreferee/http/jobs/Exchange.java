package org.goreferee.http.jobs;

import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.api.Settings;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.ConnectionWatch;
import org.goreferee.http.head.RequestHead;
import org.jspecify.annotations.Nullable;

/** What one request holds: its spools and its job. All is given up when the reply has ended or the client has left. */
final class Exchange {

    final RoutingContext routing;
    final RequestHead head;
    final Work work;
    final Settings settings;
    final Context loop;

    /** Ends with the reply, or fails with the reason for a refusal. */
    final CompletableFuture<Void> answered = new CompletableFuture<>();

    private final Spools spools;
    private final Set<Spool> held = ConcurrentHashMap.newKeySet(4);
    private volatile boolean over;
    private @Nullable Future<?> job;

    /** Must be made on the request's event loop. */
    Exchange(RoutingContext routing, Work work, Settings settings, Spools spools) {
        this.routing = routing;
        this.work = work;
        this.settings = settings;
        this.spools = spools;
        head = RequestHead.of(routing);
        loop = routing.vertx().getOrCreateContext();
        routing.addEndHandler(reply -> end(reply.failed()));
    }

    /** @param expectedBytes negative if the size is not known */
    Spool openSpool(long expectedBytes) {
        Spool spool = expectedBytes < 0 ? spools.open() : spools.open(expectedBytes);
        held.add(spool);
        if (over) {
            discard(spool);
        }
        return spool;
    }

    void discard(Spool spool) {
        held.remove(spool);
        spool.discard();
    }

    /** Has the job cancelled if the client leaves. Must be called on the event loop. */
    void watch(Future<?> started) {
        job = started;
        if (over) {
            started.cancel(true);
        }
    }

    /** @throws LimitExceeded if a file of this size is too large for the route */
    void requireWithinLimit(long bytes) {
        boolean isBatch = work == Work.BATCH;
        long limit =
                isBatch ? settings.limits().batchBytes() : settings.limits().fileBytes();
        if (bytes > limit) {
            throw new LimitExceeded(isBatch ? Limit.BATCH_BYTES : Limit.FILE_BYTES, limit);
        }
    }

    /** Runs a step on the event loop, unless the client has left by then. */
    void onLoop(Runnable step) {
        loop.runOnContext(ignored -> {
            if (!over) {
                step.run();
            }
        });
    }

    /** Answers with a problem. Once a part of the reply has been sent, only a broken connection can tell the client. */
    void fail(Throwable failure) {
        ProblemException refusal = ProblemException.of(failure);
        onLoop(() -> {
            if (routing.response().isChunked()) {
                ConnectionWatch.drop(routing.request());
            } else {
                answered.completeExceptionally(refusal);
            }
        });
    }

    private void end(boolean clientLeft) {
        over = true;
        answered.complete(null);
        if (clientLeft && job != null) {
            job.cancel(true);
        }
        if (!held.isEmpty()) {
            // Freeing a large file takes the kernel a while.
            loop.executeBlocking(Executors.callable(() -> held.forEach(this::discard)), false);
        }
    }
}
