package org.goreferee.archive;

import java.util.concurrent.CancellationException;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;

/** The bytes that may still be unpacked. All long reading spends from one, and so stops when it is interrupted. */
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
