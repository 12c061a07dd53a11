package org.goreferee.gtp;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goreferee.Count;
import org.goreferee.GameState;
import org.goreferee.Point;
import org.goreferee.Verdict;

/** A verdict in the words of GTP. */
final class GtpScores {

    private static final String CANNOT_SCORE = "cannot score";

    private GtpScores() {}

    /** Where only the winner is safe, the margin is that of the count. */
    static String finalScore(Verdict verdict, boolean guesses) {
        if (verdict.result().isPresent()) {
            return verdict.result().get().toString();
        }
        GtpFailure.require(verdict.winner().isPresent() || guesses, CANNOT_SCORE);
        return estimate(verdict);
    }

    static String estimate(Verdict verdict) {
        return verdict.count().orElseThrow(() -> new GtpFailure(CANNOT_SCORE)).toString();
    }

    /** The chains of one status, a line each. Where nothing is counted, as in a capture variant, every stone is alive. */
    static String statusList(Verdict verdict, String status) {
        Set<Point> dead = Set.copyOf(verdict.count().map(Count::deadStones).orElse(List.of()));
        Set<Point> seki = Set.copyOf(verdict.count().map(Count::sekiStones).orElse(List.of()));
        Predicate<Point> hasStatus =
                switch (status) {
                    case "dead" -> dead::contains;
                    case "seki" -> seki::contains;
                    case "alive" -> stone -> !dead.contains(stone) && !seki.contains(stone);
                    default -> throw new GtpFailure(Words.SYNTAX_ERROR);
                };
        GameState state = verdict.replay().state();
        return state.chains().stream()
                .filter(chain -> hasStatus.test(chain.stones().get(0)))
                .map(chain -> Words.of(chain.stones(), state.size()))
                .collect(Collectors.joining("\n"));
    }
}
