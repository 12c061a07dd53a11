package org.goreferee.referee;

import java.util.concurrent.atomic.AtomicLong;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.sgf.SgfLimits;

/**
 * Bounds the time that one file may cost, on all threads together. A few bytes can capture thousands of stones in each
 * of a million variations, so the limits on bytes and nodes are not enough.
 */
final class BoardWork {

    private final AtomicLong changed = new AtomicLong();
    private final AtomicLong setUp = new AtomicLong();

    void add(long changedPoints) {
        if (changedPoints > 0 && changed.addAndGet(changedPoints) > SgfLimits.BOARD_WORK) {
            throw new LimitExceededException(Limit.BOARD_WORK, SgfLimits.BOARD_WORK);
        }
    }

    void addSetup(int points) {
        if (points > 0 && setUp.addAndGet(points) > SgfLimits.SETUP_POINTS) {
            throw new LimitExceededException(Limit.SETUP_POINTS, SgfLimits.SETUP_POINTS);
        }
    }
}
