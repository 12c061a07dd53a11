package org.goreferee.batch;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A bounded window of tasks that run side by side, and whose results are delivered in order. Only the batch's own thread
 * delivers, so a reader that stalls holds up no worker.
 */
final class WorkWindow implements AutoCloseable {

    /** Enough that one slow game at the front does not leave the other threads idle. */
    private static final int TASKS_PER_THREAD = 16;

    private static final int MAX_TASKS = 128;

    /** Reading waits while more input than this is in flight, so at most this and one file are held. */
    private static final int MAX_PENDING_BYTES = 4 << 20;

    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** What is left to do with a task's result once its turn has come. */
    @FunctionalInterface
    interface Delivery {
        void deliver() throws IOException;
    }

    private record Pending(Future<Delivery> result, long heldBytes) {}

    private final Executor executor;
    private final int maxTasks;
    private final Flushable output;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private long pendingBytes;
    private long lastFlush = System.nanoTime();

    WorkWindow(Executor executor, int threads, Flushable output) {
        this.executor = executor;
        maxTasks = Math.min(MAX_TASKS, threads * TASKS_PER_THREAD);
        this.output = output;
    }

    /** Starts a task, and delivers the results that are ready. It waits while the window is full. */
    void add(long heldBytes, Callable<Delivery> task) throws IOException {
        FutureTask<Delivery> result = new FutureTask<>(task);
        pending.addLast(new Pending(result, heldBytes));
        executor.execute(result);
        pendingBytes += heldBytes;
        while (!pending.isEmpty() && (isFull() || pending.getFirst().result().isDone())) {
            deliverFirst();
        }
    }

    void deliverAll() throws IOException {
        while (!pending.isEmpty()) {
            deliverFirst();
        }
    }

    /** Cancels the tasks that have not been delivered. */
    @Override
    public void close() {
        pending.descendingIterator().forEachRemaining(task -> task.result().cancel(true));
        pending.clear();
    }

    private boolean isFull() {
        return pending.size() >= maxTasks || pendingBytes > MAX_PENDING_BYTES;
    }

    private void deliverFirst() throws IOException {
        Delivery delivery = await(pending.getFirst().result());
        pendingBytes -= pending.removeFirst().heldBytes();
        delivery.deliver();
    }

    /** Flushes before a long wait, so that the results before it need not wait in a buffer. */
    private Delivery await(Future<Delivery> result) throws IOException {
        try {
            try {
                return result.get(FLUSH_NANOS - (System.nanoTime() - lastFlush), TimeUnit.NANOSECONDS);
            } catch (TimeoutException slow) {
                output.flush();
                lastFlush = System.nanoTime();
                return result.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The batch was stopped.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw (Error) e.getCause();
        }
    }
}
