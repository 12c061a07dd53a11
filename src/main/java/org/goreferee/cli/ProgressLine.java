package org.goreferee.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.goreferee.batch.LineFormat;

/** Shows how far a batch has come, a few times a second. */
final class ProgressLine implements AutoCloseable {

    private static final long PERIOD_MILLIS = 250;

    private final Terminal terminal;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong lines = new AtomicLong();
    private boolean closed;

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
        timer.scheduleWithFixedDelay(this::show, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The same format, with its lines counted as progress. */
    LineFormat counting(LineFormat format) {
        return (line, out) -> {
            lines.incrementAndGet();
            format.write(line, out);
        };
    }

    private synchronized void show() {
        try {
            if (!closed) {
                terminal.showProgress(String.format(Locale.ROOT, "%,d done", lines.get()));
            }
        } catch (IOException outputClosed) {
            // The batch finds that out at its next line.
            timer.shutdown();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.shutdown();
    }
}
