package org.goreferee.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Replay;
import org.goreferee.Validation;
import org.goreferee.Verdict;
import org.goreferee.Violation;

/** What the referee has seen, for Prometheus. Quarkus itself times the requests by route. */
@Singleton
public class Counters {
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

    void replayed(Replay replay) {
        replayed.increment();
        countViolations(replay);
    }

    void scored(Verdict verdict) {
        scored.increment();
        countViolations(verdict.replay());
        if (verdict.count().filter(count -> !count.settled()).isPresent()) {
            unsettled.increment();
        }
    }

    void validated(Validation validation) {
        validated.increment(validation.games().size());
        validation.diagnostics().forEach(diagnostic -> countIfIllegal(diagnostic.code(), 1));
        validation.omitted().forEach(this::countIfIllegal);
    }

    private void countViolations(Replay replay) {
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
