package org.goreferee.http.limits;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Threads for one kind of work, with a queue of their own, so that it never waits behind another kind. */
final class Lane {

    private final ThreadPoolExecutor pool;
    private final Semaphore places;

    Lane(String name, int threads, int maxWaiting) {
        this(name, threads, new Semaphore((int) Math.min((long) threads + maxWaiting, Integer.MAX_VALUE)));
    }

    private Lane(String name, int threads, Semaphore places) {
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                BasicThreadFactory.builder()
                        .namingPattern("referee-" + name + "-%d")
                        .daemon(true)
                        .build());
        this.places = places;
    }

    /** One more thread, on which a job with a place in this lane can overtake the others. */
    Lane bypass(String name) {
        return new Lane(name, 1, places);
    }

    boolean hasIdleThread() {
        return running() + waiting() < pool.getMaximumPoolSize();
    }

    /** Takes a place for one job, which must then be {@linkplain #start started}. False if the queue is full. */
    boolean tryReserve() {
        return places.tryAcquire();
    }

    /** Cancelling the job takes it out of the queue, or interrupts it. */
    Future<?> start(Runnable work) {
        FutureTask<Void> job = new FutureTask<>(work, null) {
            @Override
            protected void done() {
                places.release();
                if (isCancelled()) {
                    pool.remove(this);
                }
            }
        };
        pool.execute(job);
        return job;
    }

    /** For the parts of a job that has its place in another lane, and itself bounds how many of them wait. */
    Executor parts() {
        return pool;
    }

    void forgetCancelledParts() {
        pool.purge();
    }

    int waiting() {
        return pool.getQueue().size();
    }

    int running() {
        return pool.getActiveCount();
    }

    void stop() {
        pool.shutdownNow();
    }
}
