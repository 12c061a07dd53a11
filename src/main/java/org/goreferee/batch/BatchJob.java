package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.Modified;
import org.jspecify.annotations.Nullable;

/** What a batch does with each entry. Whatever is wrong with an entry becomes a line too. */
interface BatchJob {

    /** Hands the work on an entry that is not skipped to the run. Called in order, on the batch's own thread. */
    void take(String name, Entry entry, BatchRun run) throws IOException;

    /** Takes the bytes of a file that is not loaded, just before its entry. */
    default void takeContent(String name, Modified modified, InputStream content, BatchRun run) throws IOException {}

    /** Learns of a skipped entry that somebody might miss. */
    default void skip(String name, BatchRun run) throws IOException {}

    BatchLine problemLine(String name, @Nullable Integer game, Problem problem);

    BatchLine summaryLine(BatchSummary summary);

    /** What a failure costs an entry. That the batch was stopped is no problem of the entry, and is thrown on. */
    static Problem problemOf(RuntimeException failure) {
        if (failure instanceof CancellationException) {
            throw failure;
        }
        return ProblemException.of(failure).problem();
    }

    static int sizeOf(Entry entry) {
        return entry.name().length() + (entry instanceof Entry.Loaded loaded ? loaded.bytes().length : 0);
    }

    /** The number of a game that was cut from a collection. */
    static @Nullable Integer numberOf(Entry entry) {
        return entry instanceof Entry.CollectionGame game ? game.number() : null;
    }
}
