package org.goreferee.referee;

import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;

/**
 * Bounds the time that one file may cost. A few bytes can capture thousands of stones in each of a million variations,
 * so the limits on bytes and nodes are not enough.
 */
final class BoardWork {

    /** A few seconds.  */
    private static final long MOST_POINTS = 1 << 25;

    private long points;

    void add(long changedPoints) {
        points += changedPoints;
        if (points > MOST_POINTS) {
            throw new LimitExceededException(Limit.BOARD_WORK, MOST_POINTS);
        }
    }
}
