package org.goreferee.http;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.Batch;
import org.goreferee.archive.BatchOutcome;
import org.goreferee.http.limits.Exchange;

/** Sends the lines of one batch as they come, in order, and closes with the summary. */
final class BatchRun implements Batch.Sink<BatchJob.Answer> {
    static final String NDJSON = "application/x-ndjson";

    private final Exchange exchange;
    private final BatchJob job;
    private final Executor workers;
    private final int threads;
    private final MemoryBudget memory;
    private final OutputStream out;
    private final BatchTally tally = new BatchTally();

    BatchRun(Exchange exchange, BatchJob job, Executor workers, int threads, MemoryBudget memory, OutputStream out) {
        this.exchange = exchange;
        this.job = job;
        this.workers = workers;
        this.threads = threads;
        this.memory = memory;
        this.out = out;
    }

    void answer(Batch batch) throws IOException {
        BatchOutcome outcome = batch.run(this::execute, threads, entry -> answer(new BatchJob.Slice(entry, 1)), this);
        ProblemException stop = outcome.limit() != null
                ? ProblemException.of(outcome.limit())
                : outcome.damage() != null ? ProblemException.invalid("", outcome.damage()) : null;
        if (stop != null && outcome.files() == 0) {
            throw stop;
        }
        if (stop != null) {
            job.writeLine(job.line("", null, stop.problem(), null), out);
        }
        job.writeLine(
                job.line(
                        null,
                        null,
                        null,
                        tally.summary(job.scores(), outcome.complete(), outcome.files(), outcome.skipped())),
                out);
    }

    @Override
    public void accept(BatchJob.Answer answer) throws IOException {
        send(answer);
        Deque<CompletableFuture<BatchJob.Answer>> running = new ArrayDeque<>();
        Iterator<BatchJob.Slice> slices = answer.rest().iterator();
        while (slices.hasNext() || !running.isEmpty()) {
            while (slices.hasNext() && running.size() <= threads) {
                BatchJob.Slice slice = slices.next();
                running.add(CompletableFuture.supplyAsync(() -> answer(slice), this::execute));
            }
            pause();
            send(running.remove().join());
        }
    }

    @Override
    public void pause() throws IOException {
        out.flush();
    }

    private void execute(Runnable work) {
        workers.execute(work);
    }

    private BatchJob.Answer answer(BatchJob.Slice slice) {
        return memory.holding(BatchJob.bytesOf(slice.entry()).length, () -> job.answer(slice));
    }

    private void send(BatchJob.Answer answer) throws IOException {
        answer.lines().copyTo(out);
        exchange.discard(answer.lines());
        tally.add(answer.tally());
    }
}
