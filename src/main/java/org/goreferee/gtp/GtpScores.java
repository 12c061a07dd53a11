package org.goreferee.gtp;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goreferee.Count;
import org.goreferee.GameState;
import org.goreferee.Point;
import org.goreferee.Replay;
import org.goreferee.Verdict;

/** A verdict in the words of GTP. */
final class GtpScores {

    private GtpScores() {}

    /** Where only the winner is safe, the margin is that of the count. */
    static String finalScore(Verdict verdict, boolean guesses) {
        if (verdict.result().isPresent()) {
            return verdict.result().get().toString();
        }
        boolean isWinnerSafe = verdict.winner().isPresent();
        GtpFailure.require(verdict.count().isPresent() && (isWinnerSafe || guesses), "cannot score");
        // A count of an open board says little about how the game would end.
        boolean isOpen = verdict.noResult().orElse(null) == Verdict.NoResult.UNFINISHED;
        return isOpen && !isWinnerSafe
                ? estimate(verdict.replay())
                : verdict.count().get().toString();
    }

    static String estimate(Replay replay) {
        BigDecimal lead =
                BigDecimal.valueOf(Math.round(10 * replay.estimate().lead()), 1).stripTrailingZeros();
        return lead.signum() == 0
                ? "0"
                : (lead.signum() > 0 ? "B+" : "W+") + lead.abs().toPlainString();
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
