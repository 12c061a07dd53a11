package org.goreferee.score;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Count.Tally;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.goreferee.life.ChainGroup;
import org.jspecify.annotations.Nullable;

/**
 * A count and all that it rests on. Points are in reading order.
 *
 * @param winsTie who wins when the totals are equal, or null if that is a draw
 * @param teire the mode really applied
 * @param teirePoints surrounded points that their owner must fill, and so does not get
 * @param playedOut the points of either territory that area counting gave to whoever fills them in turn
 * @param contradicted stones agreed to be dead that cannot be captured, or left alive that cannot be saved
 * @param unfinished whether play stopped while points were still open, and not merely before the dame and the defences
 */
public record Score(
        Tally black,
        Tally white,
        @Nullable Color winsTie,
        Teire teire,
        List<Point> deadStones,
        List<Point> sekiStones,
        List<Point> blackTerritory,
        List<Point> whiteTerritory,
        List<Point> neutral,
        List<Point> teirePoints,
        List<Point> playedOut,
        List<Point> contradicted,
        List<Doubt> doubts,
        Leeway leeway,
        boolean unfinished,
        List<ChainGroup> groups) {

    public boolean settled() {
        return doubts.isEmpty();
    }

    /** Whether further play could change the count, whichever stones are dead. */
    public boolean isOpen() {
        return doubts.stream().anyMatch(doubt -> doubt.code() == Doubt.Topic.OPEN_BORDER);
    }

    /** Null for a draw. */
    public @Nullable Color winner() {
        return winnerAt(lead());
    }

    /** The winner if nothing in doubt could change that, and else null. */
    public @Nullable Color safeWinner() {
        return winnerAt(lowestLead()) == winnerAt(highestLead()) ? winner() : null;
    }

    /** Black's total less White's. */
    public Quarters lead() {
        return black.total().minus(white.total());
    }

    /** Black's lead if all that is in doubt went White's way. */
    public Quarters lowestLead() {
        return lead().minus(Quarters.ofPoints(leeway.white()));
    }

    /** Black's lead if all that is in doubt went Black's way. */
    public Quarters highestLead() {
        return lead().plus(Quarters.ofPoints(leeway.black()));
    }

    public Quarters margin() {
        return lead().abs();
    }

    /** As SGF writes it: {@code B+3.5}, or {@code 0} for a draw. A tie that Black wins is {@code B+0}. */
    public String result() {
        Color winner = winner();
        return winner == null ? "0" : winner.letter() + "+" + margin();
    }

    /** This count with some whole points more for one player. */
    public Score compensating(Color player, int points) {
        return player == Color.BLACK
                ? with(compensated(black, points), white, leeway)
                : with(black, compensated(white, points), leeway);
    }

    Score withLeeway(Leeway wider) {
        return with(black, white, wider);
    }

    private Score with(Tally newBlack, Tally newWhite, Leeway newLeeway) {
        return new Score(
                newBlack,
                newWhite,
                winsTie,
                teire,
                deadStones,
                sekiStones,
                blackTerritory,
                whiteTerritory,
                neutral,
                teirePoints,
                playedOut,
                contradicted,
                doubts,
                newLeeway,
                unfinished,
                groups);
    }

    private static Tally compensated(Tally tally, int points) {
        return new Tally(
                tally.territory(),
                tally.stones(),
                tally.prisoners(),
                tally.deadPrisoners(),
                tally.komi(),
                tally.compensation() + points,
                tally.groupTax(),
                tally.button());
    }

    private @Nullable Color winnerAt(Quarters lead) {
        if (lead.signum() == 0) {
            return winsTie;
        }
        return lead.signum() > 0 ? Color.BLACK : Color.WHITE;
    }
}
