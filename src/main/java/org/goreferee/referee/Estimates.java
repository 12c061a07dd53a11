package org.goreferee.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.goreferee.Game.Settings;
import org.goreferee.Move;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step;
import org.goreferee.Variant;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.Estimator;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Forecast;

/** Asks the network about the position that a replay reached, or about every position on the way. */
public final class Estimates {
    /** The points of all positions of one graph together: 1,100 moves on 19x19, which take a few seconds. */
    public static final int MAX_LEAD_POINTS = 400_000;

    private Estimates() {}

    public static Forecast atEnd(ReplayResult replay) {
        requireCounted(replay);
        return Estimator.estimate(replay.finalPosition(replay.settings().rules()));
    }

    /** The lead at the start, and after each move. */
    public static List<Double> leads(ReplayResult replay) {
        requireCounted(replay);
        Settings settings = replay.settings();
        if ((replay.moveNumber() + 1L) * settings.size().area() > MAX_LEAD_POINTS) {
            throw new LimitExceeded(Limit.LEAD_POINTS, MAX_LEAD_POINTS);
        }
        LiveGame state = MoveJudge.start(replay.game(), settings.rules());
        List<Double> leads = new ArrayList<>();
        for (Step step : replay.steps()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (step instanceof Move move) {
                state.expect(move.color());
                leads.add(Estimator.estimate(FinalPosition.of(state, settings.komi(), settings.handicap()))
                        .lead());
            }
            state.take(step);
        }
        leads.add(atEnd(replay).lead());
        return List.copyOf(leads);
    }

    private static void requireCounted(ReplayResult replay) {
        Variant variant = replay.settings().rules().variant();
        if (variant.isCaptureGame()) {
            throw new InvalidOption(
                    "variant", "Captures decide " + variant.id() + ", so it has no lead or ownership to estimate.");
        }
    }
}
