package org.goreferee.score;

import org.goreferee.BoardSize;
import org.goreferee.Point;

/** What a position, finished or not, is expected to come to. Every value is positive for Black. */
public final class Forecast {
    private final BoardSize size;
    private final double lead;
    private final int[] hundredths;

    Forecast(BoardSize size, double lead, int[] hundredths) {
        this.size = size;
        this.lead = lead;
        this.hundredths = hundredths;
    }

    public BoardSize size() {
        return size;
    }

    /** In points to a tenth, with komi, prisoners and compensation. */
    public double lead() {
        return lead;
    }

    /** From -1 to 1, to a hundredth. */
    public double ownershipAt(Point point) {
        return hundredths[point.row() * size.width() + point.column()] / 100.0;
    }
}
