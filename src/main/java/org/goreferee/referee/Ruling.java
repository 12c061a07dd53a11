package org.goreferee.referee;

import java.util.Set;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Kind;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.Verdict.NoResult;
import org.goreferee.record.RecordDoubt;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides a game's result and its winner. docs/api.md has the same rules as a table.
 *
 * @param result right, or null
 * @param winner that of the result; without one, whoever wins however the doubts turn out
 * @param noResult null if there is a result
 */
public record Ruling(
        @Nullable GameResult result,
        @Nullable Color winner,
        @Nullable NoResult noResult) {
    /** Komi has been anything from none to Ing's eight points. */
    private static final Quarters HIGHEST_USUAL_KOMI = Quarters.ofPoints(8);

    private static final int HIGHEST_USUAL_HANDICAP = 9;

    /** What play itself decided, or else a recorded result that is no count. A record that lost a move has neither. */
    public static @Nullable GameResult withoutCount(ReplayResult replay) {
        if (replay.isIncomplete()) {
            return null;
        }
        Outcome outcome = replay.outcome();
        if (outcome != null) {
            boolean resigned = outcome.reason() == Outcome.Cause.RESIGNATION;
            return GameResult.win(outcome.winner(), resigned ? Kind.RESIGNATION : Kind.UNSPECIFIED);
        }
        GameResult recorded = replay.game().info().result();
        return recorded != null && !recorded.isCount() ? recorded : null;
    }

    static Ruling of(ReplayResult replay, @Nullable FoundCount count) {
        if (replay.isIncomplete()) {
            return new Ruling(null, null, NoResult.RECORD_DOUBTFUL);
        }
        GameResult decided = withoutCount(replay);
        if (count == null) {
            return decided == null ? new Ruling(null, null, NoResult.NO_COUNT) : giving(decided);
        }
        if (count.isConfirmed() && replay.outcome() == null) {
            return giving(count.result());
        }
        Set<RecordDoubt> doubts = replay.doubts();
        NoResult reason = reasonToWithhold(replay, count, doubts);
        if (decided != null) {
            // A count never overturns a win by other means. It only adds the margin to a win that the record gives
            // bare.
            boolean addsMargin = reason == null
                    && replay.outcome() == null
                    && decided.kind() == Kind.UNSPECIFIED
                    && decided.winner() == count.score().winner();
            return giving(addsMargin ? count.result() : decided);
        }
        return reason == null ? giving(count.result()) : new Ruling(null, safeWinner(replay, count, doubts), reason);
    }

    private static Ruling giving(GameResult result) {
        return new Ruling(result, result.winner(), null);
    }

    /** Why a count that the record does not confirm is no result. The first reason that applies is given. */
    private static @Nullable NoResult reasonToWithhold(ReplayResult replay, FoundCount count, Set<RecordDoubt> doubts) {
        if (replay.isDiagram()) {
            return NoResult.NO_MOVES;
        }
        if (count.isDisputed()) {
            return NoResult.DISPUTED;
        }
        if (!count.stands() && count.score().unfinished()) {
            return NoResult.UNFINISHED;
        }
        if (replay.guessesKomi() || doubts.stream().anyMatch(RecordDoubt::isAboutKomi)) {
            return NoResult.KOMI_UNKNOWN;
        }
        if (doubts.contains(RecordDoubt.RULES_UNKNOWN) || doubts.contains(RecordDoubt.RULES_UNSUPPORTED)) {
            return NoResult.RULES_UNKNOWN;
        }
        if (!doubts.isEmpty()) {
            return NoResult.RECORD_DOUBTFUL;
        }
        if (!count.stands()) {
            return NoResult.UNCLEAR;
        }
        if (count.score().teire() == Teire.ALL) {
            return NoResult.PLAYED_OUT;
        }
        boolean dependsOnRules = replay.guessesRules()
                && byArea(replay, count).winner() != count.score().winner();
        return dependsOnRules ? NoResult.RULES_UNKNOWN : null;
    }

    /** Who wins at both ends of all that is in doubt: on the board, in the komi, in the handicap and in the rules. */
    private static @Nullable Color safeWinner(ReplayResult replay, FoundCount count, Set<RecordDoubt> doubts) {
        Score score = count.score();
        if (replay.isDiagram() || !doubts.stream().allMatch(Ruling::hasKnownBounds)) {
            return null;
        }
        if (count.isDisputed()) {
            return Boolean.TRUE.equals(count.matchesWinner()) ? score.winner() : null;
        }
        Quarters lowest = score.lowestLead();
        Quarters highest = score.highestLead();
        if (replay.guessesKomi() || doubts.stream().anyMatch(RecordDoubt::isAboutKomi)) {
            lowest = lowest.plus(replay.settings().komi()).minus(HIGHEST_USUAL_KOMI);
            highest = highest.plus(replay.settings().komi());
        }
        if (doubts.contains(RecordDoubt.HANDICAP)) {
            Quarters stones = Quarters.ofPoints(
                    Math.max(HIGHEST_USUAL_HANDICAP, replay.settings().handicap()));
            lowest = lowest.minus(stones);
            highest = highest.plus(stones);
        }
        Color winner = winnerThroughout(lowest, highest);
        if (winner != null && (replay.guessesRules() || doubts.contains(RecordDoubt.RULES_UNKNOWN))) {
            Quarters shift = byArea(replay, count).lead().minus(score.lead());
            return winner == winnerThroughout(lowest.plus(shift), highest.plus(shift)) ? winner : null;
        }
        return winner;
    }

    /** Whether we know how many points a doubt about the record can be worth at most. */
    private static boolean hasKnownBounds(RecordDoubt doubt) {
        return switch (doubt) {
            case KOMI_UNKNOWN, KOMI_INFERRED, KOMI_CONTRADICTED, RULES_UNKNOWN, HANDICAP -> true;
            default -> false;
        };
    }

    private static @Nullable Color winnerThroughout(Quarters lowestLead, Quarters highestLead) {
        return lowestLead.signum() > 0 ? Color.BLACK : highestLead.signum() < 0 ? Color.WHITE : null;
    }

    /** The same board with the same dead stones, under Chinese rules. */
    private static Score byArea(ReplayResult replay, FoundCount count) {
        return Scorer.score(
                replay.finalPosition(Variant.CHINESE.rules()),
                count.score().deadStones(),
                count.score().teire());
    }
}
