package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.goreferee.archive.Entry;
import org.goreferee.archive.EntrySink;
import org.goreferee.archive.EntrySource;
import org.goreferee.archive.Modified;

/**
 * Lets one batch at a time hold a large entry. An entry is unpacked before its job is charged to the memory budget, and
 * a few kilobytes of zip can unpack to the largest file.
 */
final class LargeEntries {

    /** Reentrant, because a cleaning may read its source a second time in the middle of the first. */
    private final Lock turn = new ReentrantLock(true);

    /** The same entries, with a wait before each large one. */
    EntrySource inTurn(EntrySource source) {
        return sink -> {
            try (TurnTaker taker = new TurnTaker(sink)) {
                source.read(taker);
            }
        };
    }

    private final class TurnTaker implements EntrySink, AutoCloseable {
        private final EntrySink sink;
        private boolean hasTurn;

        TurnTaker(EntrySink sink) {
            this.sink = sink;
        }

        @Override
        public void beforeHolding(int bytes) {
            if (bytes <= USUAL_ENTRY_BYTES) {
                close();
            } else if (!hasTurn) {
                awaitTurn();
            }
        }

        @Override
        public void accept(Entry entry) throws IOException {
            sink.accept(entry);
        }

        @Override
        public void offerContent(String name, Modified modified, InputStream content) throws IOException {
            sink.offerContent(name, modified, content);
        }

        @Override
        public void close() {
            if (hasTurn) {
                hasTurn = false;
                turn.unlock();
            }
        }

        private void awaitTurn() {
            try {
                turn.lockInterruptibly();
                hasTurn = true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("The batch was stopped.");
            }
        }
    }
}
