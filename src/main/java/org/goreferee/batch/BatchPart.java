package org.goreferee.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The lines that one task makes, and their counts. */
final class BatchPart {

    /** Some work that a task does. */
    @FunctionalInterface
    interface Step {
        void addTo(BatchPart part) throws IOException;
    }

    private final BatchJob job;
    private final LineFormat format;
    private final OutputStream lines;
    private final BatchTally tally;

    BatchPart(BatchJob job, LineFormat format, OutputStream lines, BatchTally tally) {
        this.job = job;
        this.format = format;
        this.lines = lines;
        this.tally = tally;
    }

    /** Writes a line, or else the problem that came of making it. */
    void attempt(String name, @Nullable Integer game, Supplier<BatchLine> answer) throws IOException {
        BatchLine line;
        try {
            line = answer.get();
        } catch (RuntimeException e) {
            line = job.problemLine(name, game, BatchJob.problemOf(e));
        }
        write(line);
    }

    /** A failure here is not the entry's fault, and may have left half a line, so it ends the batch. */
    void write(BatchLine line) throws IOException {
        tally.count(line);
        format.write(line, lines);
    }
}
