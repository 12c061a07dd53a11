package org.goreferee.batch;

import java.io.IOException;
import org.goreferee.api.Games;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.request.ValidateRequest;
import org.goreferee.archive.Entry;
import org.jspecify.annotations.Nullable;

/** Validates a batch, a line a file. */
record ValidateJob(Games games, BatchOptions options) implements BatchJob {

    @Override
    public void take(String name, Entry entry, BatchRun run) throws IOException {
        Integer number = BatchJob.numberOf(entry);
        run.addQuick(
                BatchJob.sizeOf(entry),
                part -> part.attempt(
                        name,
                        number,
                        () -> new BatchValidateLine(
                                name,
                                number,
                                games.validate(options.submit(entry, ValidateRequest.class)),
                                null,
                                null)));
    }

    @Override
    public BatchLine problemLine(String name, @Nullable Integer game, Problem problem) {
        return new BatchValidateLine(name, game, null, problem, null);
    }

    @Override
    public BatchLine summaryLine(BatchSummary summary) {
        return new BatchValidateLine(null, null, null, null, summary);
    }
}
