package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.Modified;
import org.jspecify.annotations.Nullable;

/** What a batch does with each entry. Its methods are called in order, on the batch's own thread. */
interface BatchJob {

    /** Hands the work on an entry to the run. */
    void take(String name, Entry.Loaded entry) throws IOException;

    /** Takes the bytes of a file that is not loaded, just before its entry. */
    default void takeContent(String name, Modified modified, InputStream content) throws IOException {}

    /** Learns of a skipped entry that somebody might miss. */
    default void skip(String name) throws IOException {}

    /** What a failure costs an entry. That the batch was stopped is no problem of the entry, and is thrown on. */
    static Problem problemOf(RuntimeException failure) {
        if (failure instanceof CancellationException) {
            throw failure;
        }
        return ProblemException.of(failure).problem();
    }

    /** The number of a game that was cut from a collection. */
    static @Nullable Integer numberOf(Entry entry) {
        return entry instanceof Entry.CollectionGame game ? game.number() : null;
    }
}
