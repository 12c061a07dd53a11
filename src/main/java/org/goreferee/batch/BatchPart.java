package org.goreferee.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.goreferee.api.Spool;
import org.jspecify.annotations.Nullable;

/** What one task makes on a worker, which waits there for its turn to be delivered. */
final class BatchPart implements Delivery {

    private final BatchJob job;
    private final BatchTally tally;
    private final List<BatchOutput> spooled = new ArrayList<>();
    private final List<Delivery> deliveries = new ArrayList<>();

    BatchPart(BatchJob job, BatchTally tally, List<BatchOutput> outputs, BatchSpools spools) {
        this.job = job;
        this.tally = tally;
        for (BatchOutput output : outputs) {
            Spool lines = spools.open();
            spooled.add(new BatchOutput(output.format(), lines));
            deliveries.add(() -> spools.emptyInto(lines, output.stream()));
        }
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
        for (BatchOutput output : spooled) {
            output.format().write(line, output.stream());
        }
    }

    void add(Delivery delivery) {
        deliveries.add(delivery);
    }

    @Override
    public void deliver() throws IOException {
        for (Delivery delivery : deliveries) {
            delivery.deliver();
        }
    }
}
