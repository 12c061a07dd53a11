package org.goreferee.archive;

import java.util.concurrent.CancellationException;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;

/** Counts unpacked bytes against their limit. Every long read passes here, so this is also where an interrupt stops it. */
final class UnpackBudget {

    private final long maximum;
    private long spent;

    UnpackBudget(long maximum) {
        this.maximum = maximum;
    }

    void spend(long bytes) {
        stopIfInterrupted();
        spent += bytes;
        if (spent > maximum) {
            throw new LimitExceeded(Limit.BATCH_UNPACKED_BYTES, maximum);
        }
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The batch was stopped.");
        }
    }
}
