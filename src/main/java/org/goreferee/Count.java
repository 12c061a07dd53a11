package org.goreferee;

import java.util.List;

/** Part of the API. */
public final class Count {
    private Count() {}

    /**
     * One player's points. What the rules leave out is 0, so the total is always the sum.
     *
     * @param groupTax 0 or less
     */
    public record Tally(
            int territory,
            int stones,
            int prisoners,
            int deadPrisoners,
            Quarters komi,
            int compensation,
            int groupTax,
            Quarters button) {
        public Quarters total() {
            return Quarters.ofPoints((long) territory + stones + prisoners + deadPrisoners + compensation + groupTax)
                    .plus(komi)
                    .plus(button);
        }
    }

    /** How much of the end is played out before the count. */
    public enum Teire implements Named {
        NONE,
        /** False eyes that must be filled once the dame are. By area they cost nothing. */
        FALSE_EYES,
        /** The dame, and every defence that filling them forces. */
        ALL
    }

    /** A place where the count is only an estimate. */
    public record Doubt(Topic code, List<Point> points) {
        public enum Topic implements Named {
            OPEN_BORDER,
            OPEN_KO,
            UNCLEAR_GROUP
        }
    }
}
