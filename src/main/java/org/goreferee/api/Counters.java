package org.goreferee.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.ScoreResult;

/** What the referee has seen, for Prometheus. Quarkus itself times the requests by route. */
@Singleton
class Counters {
    private final Counter replayed;
    private final Counter scored;
    private final Counter validated;
    private final Counter unsettled;
    private final Map<String, Counter> violations = new HashMap<>();

    Counters(MeterRegistry meters) {
        replayed = games("replay", meters);
        scored = games("score", meters);
        validated = games("validate", meters);
        unsettled = Counter.builder("referee.scores.unsettled")
                .description("Counts that were only an estimate")
                .register(meters);
        for (Code code : Code.values()) {
            violations.put(
                    code.id(),
                    Counter.builder("referee.violations")
                            .description("Illegal moves reported")
                            .tag("code", code.id())
                            .register(meters));
        }
    }

    ReplayResult replayed(ReplayResult replay) {
        replayed.increment();
        countViolations(replay);
        return replay;
    }

    ScoreResult scored(ScoreResult result) {
        scored.increment();
        countViolations(result.replay());
        if (result.count() != null && !result.count().score().settled()) {
            unsettled.increment();
        }
        return result;
    }

    void validated(int games, Diagnostics diagnostics) {
        validated.increment(games);
        diagnostics.listed().forEach(diagnostic -> countIfIllegal(diagnostic.code(), 1));
        diagnostics.omitted().forEach(this::countIfIllegal);
    }

    private void countViolations(ReplayResult replay) {
        for (Violation violation : replay.violations()) {
            count(violation.code().id(), 1);
        }
    }

    private void countIfIllegal(Code code, int times) {
        if (code.severity() == Severity.ERROR) {
            count(code.id(), times);
        }
    }

    private void count(String code, int times) {
        Counter counter = violations.get(code);
        if (counter != null) {
            counter.increment(times);
        }
    }

    private static Counter games(String job, MeterRegistry meters) {
        return Counter.builder("referee.games")
                .description("Games judged")
                .tag("job", job)
                .register(meters);
    }
}
