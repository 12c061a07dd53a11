package org.goreferee.batch;

import java.util.concurrent.atomic.LongAdder;
import org.goreferee.api.reply.CountReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRoute;
import org.goreferee.archive.Entry;

/** The counts for a batch's summary. All its threads add to them. */
final class BatchTally {

    private final GameRoute route;
    private final LongAdder games = new LongAdder();
    private final LongAdder failed = new LongAdder();
    private final LongAdder illegal = new LongAdder();
    private final LongAdder valid = new LongAdder();
    private final LongAdder differing = new LongAdder();
    private final LongAdder unsettled = new LongAdder();
    private int files;
    private int skipped;

    BatchTally(GameRoute route) {
        this.route = route;
    }

    int files() {
        return files;
    }

    /** Only for the batch's own thread. */
    void count(Entry entry) {
        if (entry instanceof Entry.Skipped) {
            skipped++;
        } else {
            files++;
        }
    }

    void count(BatchLine line) {
        addIf(line.problem() != null, failed);
        if (line instanceof BatchValidateLine validated && validated.reply() != null) {
            count(validated.reply());
        } else if (line instanceof BatchScoreLine scored && scored.reply() != null) {
            count(scored.reply());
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
        return new BatchSummary(
                complete,
                files,
                games.sum(),
                failed.sum(),
                skipped,
                illegal.sum(),
                scored ? null : valid.sum(),
                scored ? differing.sum() : null,
                scored ? unsettled.sum() : null);
    }

    private static void addIf(boolean holds, LongAdder count) {
        if (holds) {
            count.increment();
        }
    }
}
