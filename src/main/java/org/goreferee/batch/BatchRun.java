package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Spool;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.BatchRefusedException;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.EntrySink;
import org.goreferee.archive.Modified;
import org.goreferee.batch.BatchTally.Counted;
import org.goreferee.batch.WorkWindow.Delivery;
import org.jspecify.annotations.Nullable;

/** One batch: reads its inputs, makes tasks of the job's steps, and writes their lines in order, and then the summary. */
final class BatchRun {

    /** Validating a game takes little longer than handing it to another thread, so such steps share a task. */
    private static final int MAX_QUICK_STEPS = 32;

    private static final int MAX_QUICK_BYTES = 32 << 10;

    /** The work on one entry or one game. It runs on a worker, and adds what must be done in order to the deliveries. */
    @FunctionalInterface
    interface Step {
        BatchLine run(List<Delivery> deliveries) throws IOException;
    }

    private final WorkWindow window;
    private final BatchSpools spools;
    private final MemoryBudget memory;
    private final List<BatchOutput> outputs;
    private final BatchTally tally = new BatchTally();
    private final List<Step> quickSteps = new ArrayList<>();
    private int quickBytes;
    private boolean hasBegun;

    BatchRun(WorkWindow window, BatchSpools spools, MemoryBudget memory, List<BatchOutput> outputs) {
        this.window = window;
        this.spools = spools;
        this.memory = memory;
        this.outputs = outputs;
    }

    /** A step whose line tells of the problem, if the answer fails. */
    static Step attempt(String name, @Nullable Integer game, Supplier<BatchLine> answer) {
        return deliveries -> {
            try {
                return answer.get();
            } catch (RuntimeException e) {
                return BatchLine.of(name, game, BatchJob.problemOf(e));
            }
        };
    }

    BatchTally tally() {
        return tally;
    }

    /** @throws ProblemException before anything is written, if not even one entry of an upload could be read */
    BatchSummary run(BatchJob job, List<BatchInput> inputs) throws IOException {
        boolean complete = true;
        for (BatchInput input : inputs) {
            ProblemException stop = read(input, job);
            if (stop != null) {
                if (input.name().isEmpty() && !hasBegun) {
                    throw stop;
                }
                complete = false;
                deliverAll();
                write(BatchLine.of(input.name(), null, stop.problem()), outputs);
            }
        }
        // The counts are whole only once every task has been delivered.
        deliverAll();
        BatchSummary summary = tally.summary(complete);
        write(BatchLine.of(summary), outputs);
        return summary;
    }

    /** Adds a line that takes no work. */
    void add(BatchLine line) throws IOException {
        addQuick(String.valueOf(line.name()).length(), deliveries -> line);
    }

    /** Adds a step whose time grows with its bytes, and is short for an ordinary game. */
    void addQuick(int bytes, Step step) throws IOException {
        if (quickBytes + bytes > MAX_QUICK_BYTES) {
            startQuickSteps();
        }
        hasBegun = true;
        quickSteps.add(step);
        quickBytes += bytes;
        if (quickSteps.size() == MAX_QUICK_STEPS || quickBytes >= MAX_QUICK_BYTES) {
            startQuickSteps();
        }
    }

    /**
     * Adds a step that scores, as a task of its own, so that other work can go between it and the next.
     *
     * @param fileBytes the size of the file that it works on
     * @param heldBytes how much input can be let go after it
     */
    void addScoring(int fileBytes, int heldBytes, Step step) throws IOException {
        startQuickSteps();
        hasBegun = true;
        start(
                List.of(deliveries -> memory.counting(() -> Uncheck.get(() -> step.run(deliveries)))),
                fileBytes,
                heldBytes);
    }

    void deliverAll() throws IOException {
        startQuickSteps();
        window.deliverAll();
    }

    /** Returns what stopped the input early, if anything did. */
    private @Nullable ProblemException read(BatchInput input, BatchJob job) throws IOException {
        long filesBefore = tally.get(Counted.FILES);
        try {
            input.entries().read(new EntrySink() {
                @Override
                public void accept(Entry entry) throws IOException {
                    handOver(input.prefix() + entry.name(), entry, job);
                }

                @Override
                public void offerContent(String name, Modified modified, InputStream content) throws IOException {
                    job.takeContent(input.prefix() + name, modified, content);
                }
            });
            return null;
        } catch (LimitExceeded e) {
            return ProblemException.of(e);
        } catch (BatchRefusedException e) {
            return ProblemException.invalid("", String.valueOf(e.getMessage()));
        } catch (DamagedArchiveException e) {
            return ProblemException.invalid(
                    "",
                    "The archive is damaged or cut short, so only " + (tally.get(Counted.FILES) - filesBefore)
                            + " of its files could be read. Pack or download it again.");
        }
    }

    private void handOver(String name, Entry entry, BatchJob job) throws IOException {
        tally.count(name, entry);
        if (entry instanceof Entry.Loaded loaded) {
            job.take(name, loaded);
        } else if (entry instanceof Entry.TooLarge tooLarge) {
            add(BatchLine.of(name, null, ProblemException.of(tooLarge.limit()).problem()));
        } else if (entry instanceof Entry.Unreadable unreadable) {
            add(BatchLine.of(
                    name,
                    null,
                    ProblemException.invalid("", unreadable.reason()).problem()));
        } else if (entry instanceof Entry.Skipped skipped && !skipped.isClutter()) {
            job.skip(name);
        }
    }

    private void startQuickSteps() throws IOException {
        if (!quickSteps.isEmpty()) {
            List<Step> steps = List.copyOf(quickSteps);
            int bytes = quickBytes;
            quickSteps.clear();
            quickBytes = 0;
            start(steps, bytes, bytes);
        }
    }

    private void start(List<Step> steps, int fileBytes, int heldBytes) throws IOException {
        window.add(heldBytes, () -> memory.holding(fileBytes, () -> Uncheck.get(() -> work(steps))));
    }

    /** Runs on a worker. The lines wait for their turn in spools, since a small file can have a large reply. */
    private Delivery work(List<Step> steps) throws IOException {
        List<Delivery> deliveries = new ArrayList<>();
        List<BatchOutput> spooled = new ArrayList<>();
        for (BatchOutput output : outputs) {
            Spool lines = spools.open();
            spooled.add(new BatchOutput(output.format(), lines));
            deliveries.add(() -> spools.emptyInto(lines, output.stream()));
        }
        for (Step step : steps) {
            BatchLine line = step.run(deliveries);
            tally.add(Counted.FAILED, line.problem() == null ? 0 : 1);
            write(line, spooled);
        }
        return () -> IOConsumer.forEach(deliveries, Delivery::deliver);
    }

    private static void write(BatchLine line, List<BatchOutput> targets) throws IOException {
        for (BatchOutput output : targets) {
            output.format().write(line, output.stream());
        }
    }
}
