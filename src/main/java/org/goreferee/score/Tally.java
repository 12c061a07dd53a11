package org.goreferee.score;

import org.goreferee.Quarters;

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
