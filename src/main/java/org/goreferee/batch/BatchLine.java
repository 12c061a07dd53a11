package org.goreferee.batch;

import org.goreferee.api.problem.Problem;
import org.jspecify.annotations.Nullable;

/** What the lines of every batch have in common. */
public sealed interface BatchLine permits BatchValidateLine, BatchScoreLine, BatchCleanLine {

    @Nullable
    String name();

    @Nullable
    Integer game();

    @Nullable
    Problem problem();

    @Nullable
    BatchSummary summary();
}
