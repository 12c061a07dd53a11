package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.BatchRefusedException;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.EntrySink;
import org.goreferee.archive.Modified;
import org.jspecify.annotations.Nullable;

/** One batch: reads its inputs, makes tasks of the job's steps, writes their lines in order, and then the summary. */
final class BatchRun {

    /** Validating a game takes little longer than handing it to another thread, so such steps share a task. */
    private static final int MAX_QUICK_STEPS = 32;

    private static final int MAX_QUICK_BYTES = 32 << 10;

    /** What the tasks of a batch run on. */
    record Resources(WorkWindow window, BatchSpools spools, MemoryBudget memory) {}

    private final BatchJob job;
    private final BatchTally tally;
    private final Resources resources;
    private final List<BatchOutput> outputs;
    private final List<BatchStep> quickSteps = new ArrayList<>();
    private int quickBytes;
    private boolean hasBegun;

    BatchRun(BatchJob job, BatchTally tally, Resources resources, List<BatchOutput> outputs) {
        this.job = job;
        this.tally = tally;
        this.resources = resources;
        this.outputs = outputs;
    }

    /** @throws ProblemException before anything is written, if not even one entry of an upload could be read */
    BatchSummary run(List<BatchInput> inputs) throws IOException {
        boolean complete = true;
        for (BatchInput input : inputs) {
            ProblemException stop = read(input);
            if (stop != null) {
                if (input.name().isEmpty() && !hasBegun) {
                    throw stop;
                }
                complete = false;
                writeNow(job.problemLine(input.name(), null, stop.problem()));
            }
        }
        // The counts are whole only once every task has been delivered.
        deliverAll();
        BatchSummary summary = tally.summary(complete);
        writeNow(job.summaryLine(summary));
        return summary;
    }

    /** Adds a step whose time grows with its bytes, and is short for an ordinary game. */
    void addQuick(int bytes, BatchStep step) throws IOException {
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
     * Adds a step as a task of its own, so that other work can go between it and the next.
     *
     * @param fileBytes the size of the file that it works on
     * @param heldBytes how much input can be let go after it
     */
    void addSlow(int fileBytes, int heldBytes, BatchStep step) throws IOException {
        startQuickSteps();
        hasBegun = true;
        start(List.of(step), fileBytes, heldBytes);
    }

    void deliverAll() throws IOException {
        startQuickSteps();
        resources.window().deliverAll();
    }

    /** Returns what stopped the input early, if anything did. */
    private @Nullable ProblemException read(BatchInput input) throws IOException {
        int filesBefore = tally.files();
        try {
            input.entries().read(new JobFeed(input.prefix()));
            return null;
        } catch (LimitExceeded e) {
            return ProblemException.of(e);
        } catch (BatchRefusedException e) {
            return ProblemException.invalid("", String.valueOf(e.getMessage()));
        } catch (DamagedArchiveException e) {
            return ProblemException.invalid(
                    "",
                    "The archive is damaged or cut short, so only " + (tally.files() - filesBefore)
                            + " of its files could be read. Pack or download it again.");
        }
    }

    private void startQuickSteps() throws IOException {
        if (!quickSteps.isEmpty()) {
            List<BatchStep> steps = List.copyOf(quickSteps);
            int bytes = quickBytes;
            quickSteps.clear();
            quickBytes = 0;
            start(steps, bytes, bytes);
        }
    }

    private void start(List<BatchStep> steps, int fileBytes, int heldBytes) throws IOException {
        resources.window().add(heldBytes, () -> resources.memory().holding(fileBytes, () -> work(steps)));
    }

    /** Runs on a worker. */
    private Delivery work(List<BatchStep> steps) {
        BatchPart part = new BatchPart(job, tally, outputs, resources.spools());
        try {
            for (BatchStep step : steps) {
                step.addTo(part);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return part;
    }

    private void writeNow(BatchLine line) throws IOException {
        deliverAll();
        for (BatchOutput output : outputs) {
            output.format().write(line, output.stream());
        }
    }

    /** Hands the entries of one input to the job. */
    private final class JobFeed implements EntrySink {
        private final String prefix;

        JobFeed(String prefix) {
            this.prefix = prefix;
        }

        @Override
        public void accept(Entry entry) throws IOException {
            String name = prefix + entry.name();
            tally.count(name, entry);
            if (!(entry instanceof Entry.Skipped skipped)) {
                job.take(name, entry, BatchRun.this);
            } else if (!skipped.isClutter()) {
                job.skip(name, BatchRun.this);
            }
        }

        @Override
        public void offerContent(String name, Modified modified, InputStream content) throws IOException {
            job.takeContent(prefix + name, modified, content, BatchRun.this);
        }
    }
}
