package org.goreferee.archive;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * A bounded queue of work whose results leave in the order in which it came.
 *
 * <p>Validating a game takes less time than handing it to another thread, and scoring one takes a thousand times more.
 * So entries go out in chunks, sized by how long the last one took. That affects only scheduling, never a result.
 */
final class OrderedWork<R> {

    private static final int CHUNKS_PER_WORKER = 8;
    private static final int MOST_CHUNK_ENTRIES = 64;
    private static final int MOST_CHUNK_BYTES = 1 << 17;
    private static final long CHUNK_NANOS = 2_000_000;
    private static final long PAUSE_MILLIS = 20;

    /** Reading waits while more than this is in flight, so at most this and one entry are held. */
    private static final int MOST_PENDING_BYTES = 4 << 20;

    private record Done<R>(List<R> results, long nanos) {}

    private record Pending<R>(FutureTask<Done<R>> task, int bytes) {}

    private final Executor executor;
    private final int mostPending;
    private final Batch.Sink<R> sink;
    private final Function<Entry, R> job;
    private final Deque<Pending<R>> pending = new ArrayDeque<>();
    private List<Entry> chunk = new ArrayList<>();
    private int chunkBytes;
    private int chunkEntries = 1;
    private long pendingBytes;
    private long lastPause = System.nanoTime();

    OrderedWork(Executor executor, int workers, Batch.Sink<R> sink, Function<Entry, R> job) {
        this.executor = executor;
        this.sink = sink;
        this.job = job;
        mostPending = workers * CHUNKS_PER_WORKER;
    }

    void add(Entry entry) throws IOException {
        chunk.add(entry);
        chunkBytes += sizeOf(entry);
        if (chunk.size() >= chunkEntries || chunkBytes >= MOST_CHUNK_BYTES) {
            submit();
            while (!pending.isEmpty() && (isFull() || pending.getFirst().task().isDone())) {
                deliverFirst();
            }
        }
    }

    void finish() throws IOException {
        if (!chunk.isEmpty()) {
            submit();
        }
        while (!pending.isEmpty()) {
            deliverFirst();
        }
    }

    private boolean isFull() {
        return pending.size() >= mostPending || pendingBytes > MOST_PENDING_BYTES;
    }

    private void submit() {
        List<Entry> entries = chunk;
        FutureTask<Done<R>> task = new FutureTask<>(() -> {
            long start = System.nanoTime();
            List<R> results = new ArrayList<>(entries.size());
            for (Entry entry : entries) {
                results.add(job.apply(entry));
            }
            return new Done<>(results, System.nanoTime() - start);
        });
        pending.addLast(new Pending<>(task, chunkBytes));
        pendingBytes += chunkBytes;
        chunk = new ArrayList<>();
        chunkBytes = 0;
        executor.execute(task);
    }

    private void deliverFirst() throws IOException {
        Pending<R> first = pending.removeFirst();
        Done<R> done = await(first.task());
        pendingBytes -= first.bytes();
        long fitting = CHUNK_NANOS * done.results().size() / Math.max(1, done.nanos());
        chunkEntries = (int) Math.max(1, Math.min(fitting, Math.min(2 * chunkEntries, MOST_CHUNK_ENTRIES)));
        for (R result : done.results()) {
            sink.accept(result);
        }
    }

    /** No result waits in the sink's buffer for much longer than a pause. */
    private Done<R> await(FutureTask<Done<R>> task) throws IOException {
        try {
            try {
                long left = TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS) - (System.nanoTime() - lastPause);
                return task.get(left, TimeUnit.NANOSECONDS);
            } catch (TimeoutException slow) {
                sink.pause();
                lastPause = System.nanoTime();
                return task.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The batch was interrupted.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new IllegalStateException("The job failed.", e.getCause());
        }
    }

    private static int sizeOf(Entry entry) {
        if (entry instanceof Entry.File file) {
            return file.bytes().length + file.name().length();
        }
        if (entry instanceof Entry.Game game) {
            return game.bytes().length;
        }
        return entry instanceof Entry.Request request
                ? request.bytes().length
                : entry.name().length();
    }
}
