package org.goreferee.score;

import java.util.List;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.life.Doubt;
import org.goreferee.life.Group;
import org.goreferee.rules.Quarters;
import org.jspecify.annotations.Nullable;

/**
 * A count and all that it rests on. Points are in reading order.
 *
 * @param teire the mode really applied
 * @param teirePoints surrounded points that their owner must fill, and so does not get
 */
public record Score(
        Tally black,
        Tally white,
        Teire teire,
        List<Point> deadStones,
        List<Point> sekiStones,
        List<Point> blackTerritory,
        List<Point> whiteTerritory,
        List<Point> neutral,
        List<Point> teirePoints,
        List<Doubt> doubts,
        List<Group> groups) {

    public boolean settled() {
        return doubts.isEmpty();
    }

    /** Null for a draw. */
    public @Nullable Color winner() {
        int lead = black.total().minus(white.total()).signum();
        if (lead == 0) {
            return null;
        }
        return lead > 0 ? Color.BLACK : Color.WHITE;
    }

    public Quarters margin() {
        return black.total().minus(white.total()).abs();
    }

    /** As SGF writes it: {@code B+3.5}, or {@code 0} for a draw. */
    public String result() {
        Color winner = winner();
        return winner == null ? "0" : winner.letter() + "+" + margin();
    }
}
