package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;

/** The spools in which a batch's results wait to be written. Closing it discards any that are left. */
final class BatchSpools implements AutoCloseable {

    private static final int USUAL_BYTES = 64 << 10;

    private final Spools spools;
    private final Set<Spool> open = new HashSet<>();
    private boolean closed;

    BatchSpools(Spools spools) {
        this.spools = spools;
    }

    Spool open() {
        return open(USUAL_BYTES);
    }

    synchronized Spool open(long expectedBytes) {
        if (closed) {
            throw new CancellationException("The batch has ended.");
        }
        Spool spool = spools.open(expectedBytes);
        open.add(spool);
        return spool;
    }

    void emptyInto(Spool spool, OutputStream out) throws IOException {
        spool.copyTo(out);
        spool.discard();
        synchronized (this) {
            open.remove(spool);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        open.forEach(Spool::discard);
    }
}
