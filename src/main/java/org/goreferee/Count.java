package org.goreferee;

import java.util.List;
import java.util.Optional;
import org.goreferee.referee.FoundCount;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/**
 * The count of a position, and all that it rests on. It may be only an estimate, so store {@link Verdict#result}
 * instead. Lists of points are in reading order. Immutable.
 */
public final class Count {
    /** Changes whenever a release may find dead stones, or play out the last points, differently. */
    public static final String ENGINE = Scorer.ENGINE;

    private final FoundCount found;
    private final Score score;

    Count(FoundCount found) {
        this.found = found;
        score = found.score();
    }

    /** One player's points. */
    public Tally tally(Color color) {
        return color == Color.BLACK ? score.black() : score.white();
    }

    /** The points that count for one player, with those under the other's dead stones. */
    public List<Point> territory(Color color) {
        return color == Color.BLACK ? score.blackTerritory() : score.whiteTerritory();
    }

    /** Who has more points, or wins a tie by the rules. It is empty for a draw. */
    public Optional<Color> leader() {
        return Optional.ofNullable(score.winner());
    }

    /** By how many points. */
    public Quarters margin() {
        return score.margin();
    }

    /** Whether there are no {@link #doubts}. */
    public boolean settled() {
        return score.settled();
    }

    /** The places where the count is only an estimate. */
    public List<Doubt> doubts() {
        return score.doubts();
    }

    /** Where the dead stones came from. */
    public Basis basis() {
        return found.basis();
    }

    /** How much was played out before the count. */
    public Teire teire() {
        return score.teire();
    }

    /** The stones that were lifted. */
    public List<Point> deadStones() {
        return score.deadStones();
    }

    /** The stones that live in a seki. */
    public List<Point> sekiStones() {
        return score.sekiStones();
    }

    /** The empty points that count for nobody. */
    public List<Point> neutral() {
        return score.neutral();
    }

    /** The surrounded points that their owner must fill, and so does not get. */
    public List<Point> teirePoints() {
        return score.teirePoints();
    }

    /** The points of territory that area counting gave to whoever fills them in turn. */
    public List<Point> playedOut() {
        return score.playedOut();
    }

    /** Stones agreed to be dead that cannot be captured, or left alive that cannot be saved. They count as agreed. */
    public List<Point> contradictedStones() {
        return score.contradicted();
    }

    /** Whether the record gives the same count. It is empty unless the record has one, and its whole main line was played. */
    public Optional<Boolean> matchesRecord() {
        return Optional.ofNullable(found.matchesRecord());
    }

    /** The same for the winner alone. */
    public Optional<Boolean> matchesWinner() {
        return Optional.ofNullable(found.matchesWinner());
    }

    /** The count as SGF writes it: {@code B+3.5}, or {@code 0} for a draw. A tie that Black wins is {@code B+0}. */
    @Override
    public String toString() {
        return score.result();
    }

    /** Where the dead stones came from. */
    public enum Basis implements Named {
        /** The options named them. */
        GIVEN,
        /** The record marks them. */
        RECORD,
        /** The referee found them. */
        AUTO
    }

    /** How much of the end is played out before the count. */
    public enum Teire implements Named {
        /** Nothing: the board is counted as it stands. */
        NONE,
        /** False eyes that must be filled once the dame are. By area they cost nothing. */
        FALSE_EYES,
        /** The dame, and every defence that filling them forces. */
        ALL
    }

    /**
     * One player's points. What the rules leave out is 0, so the total is always the sum.
     *
     * @param territory the surrounded points
     * @param stones the living stones, under area counting
     * @param prisoners the stones captured in play, under territory counting
     * @param deadPrisoners the dead stones lifted at the end, under territory counting
     * @param komi White's komi
     * @param compensation what White gets for handicap stones, or a player for stones played in KataGo's cleanup
     * @param groupTax minus two for each group, where the rules have that tax
     * @param button half a point for the first to pass, where the rules have a button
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
        /** The sum of all the rest. */
        public Quarters total() {
            return Quarters.ofPoints((long) territory + stones + prisoners + deadPrisoners + compensation + groupTax)
                    .plus(komi)
                    .plus(button);
        }
    }

    /**
     * A place where the count is only an estimate.
     *
     * @param code what is in doubt
     * @param points where
     */
    public record Doubt(Topic code, List<Point> points) {
        /** What can be in doubt. */
        public enum Topic implements Named {
            /** A move here can still gain points. */
            OPEN_BORDER,
            /** A ko has not been decided. */
            OPEN_KO,
            /** A group may live or die. */
            UNCLEAR_GROUP
        }
    }
}
