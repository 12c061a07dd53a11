package org.goreferee.referee;

import java.util.List;
import org.goreferee.Code;
import org.goreferee.ScoreOptions;
import org.goreferee.Variant;
import org.jspecify.annotations.Nullable;

/** The score job: counts a replay, holds the count against the record, and gets the ruling. */
public final class Scoring {
    /** The area rules differ only in what White gets for handicap stones. */
    private static final List<Variant> AREA_RULES = List.of(Variant.CHINESE, Variant.AGA, Variant.NEW_ZEALAND);

    private Scoring() {}

    public static ScoreResult score(ReplayResult replay, ScoreOptions options) {
        FoundCount count = new FinalCount(replay, options).count();
        if (count == null || !count.differsFromRecord() || replay.outcome() != null) {
            return ruled(replay, options, count);
        }
        String recorded = String.valueOf(count.recorded());
        ScoreResult byArea = replay.guessesRules() ? confirmedByArea(replay, options) : null;
        if (byArea != null) {
            return ruled(byArea.replay().noting(Code.RULES_INFERRED, recorded), options, byArea.count());
        }
        if (count.mayOverrule()) {
            return ruled(replay, options, count);
        }
        Discrepancy.Cause cause = new Discrepancy(replay, count).likelyCause();
        return ruled(
                replay.noting(Code.RESULT_DISPUTED, recorded, count.score().result(), cause.detail(), cause.phrase()),
                options,
                count);
    }

    /** The game under the first area rules that give its recorded margin, or null. */
    private static @Nullable ScoreResult confirmedByArea(ReplayResult first, ScoreOptions options) {
        for (Variant variant : first.settings().handicap() < 2 ? AREA_RULES.subList(0, 1) : AREA_RULES) {
            ReplayResult replay = Replayer.replayUnder(variant, first);
            FoundCount count = new FinalCount(replay, options).count();
            if (count != null && count.isConfirmed()) {
                return ruled(replay, options, count);
            }
        }
        return null;
    }

    private static ScoreResult ruled(ReplayResult replay, ScoreOptions options, @Nullable FoundCount count) {
        return new ScoreResult(replay, options, count, Ruling.of(replay, count));
    }
}
