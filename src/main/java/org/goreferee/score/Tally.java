package org.goreferee.score;

import org.goreferee.rules.Quarters;

/** One player's points. What the way of counting leaves out is 0, so the total is always the sum. */
public record Tally(int territory, int stones, int prisoners, int deadPrisoners, Quarters komi, int compensation) {
    public Quarters total() {
        return Quarters.ofPoints((long) territory + stones + prisoners + deadPrisoners + compensation)
                .plus(komi);
    }
}
