package org.goreferee.batch;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goreferee.Validation;
import org.goreferee.Verdict;
import org.goreferee.archive.Entry;

/** The counts for a batch's summary. All its threads add to them. */
final class BatchTally {

    private static final int MAX_SKIPPED_FILES = 1000;
    private static final int MAX_NAME_CHARS = 500;

    /** What is counted. {@link BatchSummary} explains each. */
    enum Counted {
        FILES,
        SKIPPED,
        GAMES,
        FAILED,
        ILLEGAL,
        VALID,
        DIFFERING,
        UNSETTLED,
        REPAIRED,
        CONVERTED,
        DUPLICATES,
        ADDED_RESULTS
    }

    private final Map<Counted, Long> counts = new EnumMap<>(Counted.class);
    private final List<String> skippedFiles = new ArrayList<>();

    /** Puts counts into the summary even if they stay at 0. */
    synchronized void report(Counted... reported) {
        Stream.of(reported).forEach(counted -> counts.put(counted, 0L));
    }

    synchronized void add(Counted counted, long more) {
        if (more > 0) {
            counts.merge(counted, more, Long::sum);
        }
    }

    synchronized long get(Counted counted) {
        return counts.getOrDefault(counted, 0L);
    }

    synchronized void count(String name, Entry entry) {
        add(entry instanceof Entry.Skipped ? Counted.SKIPPED : Counted.FILES, 1);
        if (entry instanceof Entry.Skipped skip && !skip.isClutter() && skippedFiles.size() < MAX_SKIPPED_FILES) {
            boolean fits = name.codePointCount(0, name.length()) <= MAX_NAME_CHARS;
            skippedFiles.add(
                    fits ? name : "…" + name.substring(name.offsetByCodePoints(name.length(), -MAX_NAME_CHARS)));
        }
    }

    void count(Validation validation) {
        add(Counted.GAMES, validation.games().size());
        add(Counted.VALID, validation.valid() ? 1 : 0);
        add(
                Counted.ILLEGAL,
                validation.games().stream().filter(game -> !game.legal()).count());
    }

    void count(Verdict verdict) {
        add(Counted.GAMES, 1);
        add(Counted.ILLEGAL, verdict.replay().legal() ? 0 : 1);
        verdict.count().ifPresent(count -> {
            add(Counted.DIFFERING, count.matchesRecord().orElse(true) ? 0 : 1);
            add(Counted.UNSETTLED, count.settled() ? 0 : 1);
        });
    }

    synchronized BatchSummary summary(boolean complete) {
        return new BatchSummary(
                complete,
                (int) get(Counted.FILES),
                get(Counted.GAMES),
                get(Counted.FAILED),
                (int) get(Counted.SKIPPED),
                get(Counted.ILLEGAL),
                counts.get(Counted.VALID),
                counts.get(Counted.DIFFERING),
                counts.get(Counted.UNSETTLED),
                counts.get(Counted.REPAIRED),
                counts.get(Counted.CONVERTED),
                counts.get(Counted.DUPLICATES),
                counts.get(Counted.ADDED_RESULTS),
                List.copyOf(skippedFiles));
    }
}
