package org.goreferee.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.goreferee.api.reply.CountReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRoute;
import org.goreferee.archive.Entry;

/** The counts for a batch's summary. All its threads add to them. */
final class BatchTally {

    private static final int MAX_SKIPPED_FILES = 1000;
    private static final int MAX_NAME_CHARS = 500;

    private final GameRoute<?> route;
    private final LongAdder games = new LongAdder();
    private final LongAdder failed = new LongAdder();
    private final LongAdder illegal = new LongAdder();
    private final LongAdder valid = new LongAdder();
    private final LongAdder differing = new LongAdder();
    private final LongAdder unsettled = new LongAdder();
    private final LongAdder repaired = new LongAdder();
    private final LongAdder converted = new LongAdder();
    private final List<String> skippedFiles = new ArrayList<>();
    private int files;
    private int skipped;

    BatchTally(GameRoute<?> route) {
        this.route = route;
    }

    int files() {
        return files;
    }

    /** Only for the batch's own thread. */
    void count(String name, Entry entry) {
        if (!(entry instanceof Entry.Skipped skip)) {
            files++;
            return;
        }
        skipped++;
        if (!skip.isClutter() && skippedFiles.size() < MAX_SKIPPED_FILES) {
            boolean fits = name.codePointCount(0, name.length()) <= MAX_NAME_CHARS;
            skippedFiles.add(
                    fits ? name : "…" + name.substring(name.offsetByCodePoints(name.length(), -MAX_NAME_CHARS)));
        }
    }

    void count(BatchLine line) {
        addIf(line.problem() != null, failed);
        if (line instanceof BatchValidateLine validated && validated.reply() != null) {
            count(validated.reply());
        } else if (line instanceof BatchScoreLine scored && scored.reply() != null) {
            count(scored.reply());
        } else if (line instanceof BatchCleanLine cleaned && cleaned.reply() != null) {
            count(cleaned.reply());
            addIf(cleaned.action() == BatchCleanLine.Action.REPAIRED, repaired);
            addIf(cleaned.action() == BatchCleanLine.Action.CONVERTED, converted);
        }
    }

    private void count(ValidateReply reply) {
        games.add(reply.games().size());
        addIf(reply.valid(), valid);
        reply.games().forEach(game -> addIf(!game.legal(), illegal));
    }

    private void count(ScoreReply reply) {
        games.increment();
        addIf(!reply.replay().legal(), illegal);
        CountReply score = reply.score();
        if (score != null) {
            addIf(Boolean.FALSE.equals(score.matchesRecord()), differing);
            addIf(!score.settled(), unsettled);
        }
    }

    BatchSummary summary(boolean complete) {
        boolean scored = route == GameRoute.BATCH_SCORE;
        boolean cleaned = route == GameRoute.BATCH_CLEAN;
        return new BatchSummary(
                complete,
                files,
                games.sum(),
                failed.sum(),
                skipped,
                illegal.sum(),
                scored ? null : valid.sum(),
                scored ? differing.sum() : null,
                scored ? unsettled.sum() : null,
                cleaned ? repaired.sum() : null,
                cleaned ? converted.sum() : null,
                List.copyOf(skippedFiles));
    }

    private static void addIf(boolean holds, LongAdder count) {
        if (holds) {
            count.increment();
        }
    }
}
