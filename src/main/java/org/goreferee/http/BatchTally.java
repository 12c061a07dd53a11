package org.goreferee.http;

import org.goreferee.api.reply.BatchSummary;
import org.goreferee.api.reply.CountReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;

/** The counts for a batch's summary, of one entry or of all so far. */
final class BatchTally {
    private long games;
    private long failed;
    private long illegal;
    private long valid;
    private long differing;
    private long unsettled;

    void countFailure() {
        failed++;
    }

    void count(ValidateReply reply) {
        games += reply.games().size();
        valid += reply.valid() ? 1 : 0;
        for (ValidateReply.GameReply game : reply.games()) {
            illegal += game.legal() ? 0 : 1;
        }
    }

    void count(ScoreReply reply) {
        games++;
        illegal += reply.replay().legal() ? 0 : 1;
        CountReply score = reply.score();
        if (score != null) {
            differing += Boolean.FALSE.equals(score.matchesRecord()) ? 1 : 0;
            unsettled += score.settled() ? 0 : 1;
        }
    }

    void add(BatchTally other) {
        games += other.games;
        failed += other.failed;
        illegal += other.illegal;
        valid += other.valid;
        differing += other.differing;
        unsettled += other.unsettled;
    }

    BatchSummary summary(boolean scored, boolean complete, int files, int skipped) {
        return new BatchSummary(
                complete,
                files,
                games,
                failed,
                skipped,
                illegal,
                scored ? null : valid,
                scored ? differing : null,
                scored ? unsettled : null);
    }
}
