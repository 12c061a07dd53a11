package org.goreferee.referee;

import org.goreferee.rules.GameState;
import org.goreferee.rules.Outcome;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.values.GameResult;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the replay job or the score job. It belongs to the thread that asked for it.
 *
 * @param scoring null from the replay job
 */
public record Ruling(
        Playthrough play,
        @Nullable ScoreOptions scoring,
        @Nullable Count count) {
    public static Ruling replay(Game game) {
        return new Ruling(Playthrough.of(game), null, null);
    }

    public static Ruling score(Game game, ScoreOptions options) {
        Playthrough play = Playthrough.of(game);
        return new Ruling(play, options, new Reckoning(play, options).count());
    }

    /** The state reached. */
    public GameState replay() {
        return play.replay();
    }

    /** The result to store. Counting a resigned game never makes the resigner the winner. */
    public @Nullable GameResult result() {
        Outcome outcome = replay().outcome();
        if (outcome != null) {
            boolean resigned = outcome.reason() == Outcome.Reason.RESIGNATION;
            return GameResult.win(
                    outcome.winner(), resigned ? GameResult.Kind.RESIGNATION : GameResult.Kind.UNSPECIFIED);
        }
        GameResult recorded = play.game().recordedResult();
        if (recorded != null && !recorded.isCount() && recorded.kind() != GameResult.Kind.UNSPECIFIED) {
            return recorded;
        }
        return count != null && count.stands() ? Count.resultOf(count.score()) : null;
    }

    /** The game as a clean file that gives this ruling again. */
    public SgfText sgf() {
        return new Transcript(this).write();
    }
}
