package org.goreferee.archive;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.jspecify.annotations.Nullable;

/** Runs a job on every entry of an upload, on several threads, and delivers the results in the entries' order. */
public final class Batch implements Closeable {

    /** Takes the results, on the thread that runs the batch. An exception from it ends the batch. */
    @FunctionalInterface
    public interface Sink<R> {

        void accept(R result) throws IOException;

        /** Called when the next result will take a while, so that those before it need not wait in a buffer. */
        default void pause() throws IOException {}
    }

    private final Entries entries;
    private final UnpackBudget intake;
    private int files;
    private @Nullable LimitExceededException limit;
    private @Nullable String damage;

    private Batch(Entries entries, UnpackBudget intake) {
        this.entries = entries;
        this.intake = intake;
    }

    /**
     * Looks at the start of an upload. The channel stays the caller's to close.
     *
     * @throws NotABatchException if it is of no kind that can be read
     */
    public static Batch open(SeekableByteChannel upload, BatchLimits limits) throws IOException {
        UnpackBudget intake = new UnpackBudget(limits);
        return new Batch(Bodies.open(upload, intake), intake);
    }

    /**
     * Reads on the calling thread, and runs the job on the executor. The job must answer every entry, bad ones too.
     *
     * @param workers how many threads the executor has, which decides how far reading runs ahead
     * @throws CancellationException after {@link #cancel}
     */
    public <R> BatchOutcome run(Executor executor, int workers, Function<Entry, R> job, Sink<R> sink)
            throws IOException {
        OrderedWork<R> work = new OrderedWork<>(executor, workers, sink, entry -> {
            intake.checkCancelled();
            return job.apply(entry);
        });
        try {
            for (Entry entry = next(); entry != null; entry = next()) {
                work.add(entry);
            }
            work.finish();
            return new BatchOutcome(files, intake.skipped(), limit, damage);
        } finally {
            // After a failure, work that is still queued has nobody to report to.
            cancel();
        }
    }

    /** Stops the batch at its next entry. Any thread may call this. */
    public void cancel() {
        intake.cancel();
    }

    private @Nullable Entry next() {
        try {
            Entry entry = entries.next();
            if (entry != null && files == intake.limits().files()) {
                throw new LimitExceededException(Limit.BATCH_FILES, files);
            }
            files += entry == null ? 0 : 1;
            return entry;
        } catch (LimitExceededException e) {
            limit = e;
        } catch (IOException e) {
            damage = "The archive is damaged or cut short, so only " + files
                    + " of its files could be read. Pack or download it again.";
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }
}
