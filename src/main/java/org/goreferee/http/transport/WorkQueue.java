package org.goreferee.http.transport;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Supplier;
import org.goreferee.api.problem.ProblemException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Threads that take jobs in order of arrival, each only once the memory that it may need is free. A job that needs none
 * passes those that wait for memory; they never pass each other, so none starves.
 */
public final class WorkQueue {
    private static final Logger LOG = Logger.getLogger(WorkQueue.class);

    private record Job(long memory, Runnable work) {}

    private final Deque<Job> waiting = new ArrayDeque<>();
    private final int threads;
    private final int capacity;
    private final long memoryLimit;
    private long memoryInUse;
    private int running;
    private int acquiring;
    private boolean stopped;

    WorkQueue(String name, int threads, int capacity, long memoryLimit) {
        if (threads < 1) {
            throw new IllegalArgumentException("The " + name + " queue needs at least one thread, not " + threads);
        }
        this.threads = threads;
        this.capacity = capacity;
        this.memoryLimit = memoryLimit;
        for (int i = 1; i <= threads; i++) {
            Thread thread = new Thread(this::serve, "referee-" + name + "-" + i);
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Takes a request's job, or refuses it as busy. */
    public synchronized void admit(long memory, Runnable work) {
        if (waiting.size() + running >= (long) capacity + threads) {
            throw ProblemException.busy("Too many requests are waiting for their turn.");
        }
        add(memory, work);
    }

    /** Takes a part of a job that was admitted elsewhere, and that itself bounds how many parts wait. */
    public synchronized void add(long memory, Runnable work) {
        waiting.add(new Job(Math.min(memory, memoryLimit), work));
        notifyAll();
    }

    /** Runs a part of a running job that holds no memory yet, once the memory is free. It goes before waiting jobs. */
    public <T> T holding(long memory, Supplier<T> work) {
        long held = Math.min(memory, memoryLimit);
        if (held == 0) {
            return work.get();
        }
        acquire(held);
        try {
            return work.get();
        } finally {
            release(held);
        }
    }

    public int threads() {
        return threads;
    }

    synchronized int waitingJobs() {
        return waiting.size();
    }

    synchronized int runningJobs() {
        return running;
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    private void serve() {
        try {
            boolean open = true;
            while (open) {
                open = runNext();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean runNext() throws InterruptedException {
        Job job = take();
        if (job == null) {
            return false;
        }
        try {
            job.work().run();
        } catch (RuntimeException | Error e) {
            LOG.error("A job failed without answering", e);
        } finally {
            finish(job);
        }
        return true;
    }

    private synchronized @Nullable Job take() throws InterruptedException {
        while (!stopped) {
            boolean memoryIsAwaited = acquiring > 0;
            for (Iterator<Job> jobs = waiting.iterator(); jobs.hasNext(); ) {
                Job job = jobs.next();
                if (job.memory() == 0 || (!memoryIsAwaited && memoryInUse + job.memory() <= memoryLimit)) {
                    jobs.remove();
                    memoryInUse += job.memory();
                    running++;
                    return job;
                }
                memoryIsAwaited = true;
            }
            wait();
        }
        return null;
    }

    private synchronized void finish(Job job) {
        running--;
        release(job.memory());
    }

    private synchronized void acquire(long memory) {
        acquiring++;
        try {
            while (memoryInUse + memory > memoryLimit) {
                wait();
            }
            memoryInUse += memory;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ProblemException.busy("The service is stopping.");
        } finally {
            acquiring--;
        }
    }

    private synchronized void release(long memory) {
        if (memory > 0) {
            memoryInUse -= memory;
            notifyAll();
        }
    }
}
