package org.goreferee.batch;

import org.goreferee.api.problem.Problem;
import org.jspecify.annotations.Nullable;

/** A line of a batch. A problem and the summary read the same whatever the job. */
public sealed interface BatchLine permits BatchValidateLine, BatchScoreLine, BatchCleanLine {

    static BatchLine of(String name, @Nullable Integer game, Problem problem) {
        return new BatchValidateLine(name, game, null, problem, null);
    }

    static BatchLine of(BatchSummary summary) {
        return new BatchValidateLine(null, null, null, null, summary);
    }

    @Nullable
    String name();

    @Nullable
    Problem problem();
}
