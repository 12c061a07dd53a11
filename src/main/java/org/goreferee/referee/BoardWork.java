package org.goreferee.referee;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.record.ReadLimits;

/**
 * Bounds the time that one file may cost, on all threads together. A few bytes can capture or search thousands of stones
 * in each of a million variations, so the limits on bytes and nodes are not enough.
 */
final class BoardWork {
    private final AtomicLong spent = new AtomicLong();

    /** Also the place where a job notices that it was told to stop. */
    void add(long points) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (spent.addAndGet(points) > ReadLimits.MAX_BOARD_WORK) {
            throw new LimitExceeded(Limit.BOARD_WORK, ReadLimits.MAX_BOARD_WORK);
        }
    }
}
