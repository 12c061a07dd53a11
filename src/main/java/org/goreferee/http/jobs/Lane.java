package org.goreferee.http.jobs;

import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.goreferee.api.problem.ProblemException;

/** Threads for one kind of work, with a queue of their own, so that it never waits behind another kind. */
final class Lane extends ThreadPoolExecutor {

    /** One for each job that runs or waits. */
    final Semaphore places;

    Lane(String name, int threads, int maxWaiting) {
        this(name, threads, new Semaphore((int) Math.min((long) threads + maxWaiting, Integer.MAX_VALUE)));
    }

    Lane(String name, int threads, Semaphore places) {
        super(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        setThreadFactory(BasicThreadFactory.builder()
                .namingPattern("referee-" + name + "-%d")
                .daemon(true)
                .build());
        this.places = places;
    }

    /** Cancelling the job takes it out of the queue, or interrupts it. */
    Future<?> start(Runnable work) {
        if (!places.tryAcquire()) {
            throw ProblemException.busy("Too many requests are waiting for their turn.");
        }
        FutureTask<Void> job = new FutureTask<>(work, null) {
            @Override
            protected void done() {
                places.release();
                if (isCancelled()) {
                    remove(this);
                }
            }
        };
        execute(job);
        return job;
    }

    boolean hasIdleThread() {
        return getActiveCount() + waiting() < getMaximumPoolSize();
    }

    int waiting() {
        return getQueue().size();
    }
}
