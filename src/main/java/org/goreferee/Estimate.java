package org.goreferee;

import org.goreferee.score.Forecast;

/**
 * What a position, finished or not, is expected to come to. A small neural network judges it, so it is never a result.
 * Every value is positive for Black. Immutable.
 */
public final class Estimate {
    private final Forecast forecast;

    Estimate(Forecast forecast) {
        this.forecast = forecast;
    }

    /** Black's lead in points, to a tenth, with komi and prisoners. */
    public double lead() {
        return forecast.lead();
    }

    /**
     * Who will own a point, from -1 for surely White to 1 for surely Black, to a hundredth.
     *
     * @throws IllegalArgumentException if the point is off the board
     */
    public double ownership(Point point) {
        if (!size().contains(point)) {
            throw new IllegalArgumentException(point + " is off the board");
        }
        return forecast.ownershipAt(point);
    }

    /** The size of the board. */
    public BoardSize size() {
        return forecast.size();
    }
}
