package org.goreferee.http;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.ReplyJson;
import org.goreferee.archive.Batch;
import org.goreferee.archive.BatchOutcome;
import org.goreferee.http.transport.Exchange;
import org.goreferee.http.transport.WorkQueue;
import org.goreferee.http.transport.Workers;

/** Sends the lines of one batch as they come, in order, and closes with the summary. */
final class BatchRun implements Batch.Sink<BatchJob.Answer> {
    static final String NDJSON = "application/x-ndjson";

    private final Exchange exchange;
    private final BatchJob job;
    private final WorkQueue workers;
    private final OutputStream out;
    private final BatchTally tally = new BatchTally();

    BatchRun(Exchange exchange, BatchJob job, WorkQueue workers, Map<String, String> headers) {
        this.exchange = exchange;
        this.job = job;
        this.workers = workers;
        out = exchange.stream(NDJSON, headers);
    }

    void answer(Batch batch) throws IOException {
        exchange.ended().thenRun(batch::cancel);
        BatchOutcome outcome =
                batch.run(this::execute, workers.threads(), entry -> answer(new BatchJob.Slice(entry, 1)), this);
        ProblemException stop = outcome.limit() != null
                ? ProblemException.of(outcome.limit())
                : outcome.damage() != null ? ProblemException.invalid("", outcome.damage()) : null;
        if (stop != null && outcome.files() == 0) {
            throw stop;
        }
        if (stop != null) {
            ReplyJson.writeLine(job.line("", null, stop.problem(), null), out);
        }
        ReplyJson.writeLine(
                job.line(
                        null,
                        null,
                        null,
                        tally.summary(job.scores(), outcome.complete(), outcome.files(), outcome.skipped())),
                out);
        out.close();
    }

    @Override
    public void accept(BatchJob.Answer answer) throws IOException {
        send(answer);
        Deque<CompletableFuture<BatchJob.Answer>> running = new ArrayDeque<>();
        Iterator<BatchJob.Slice> slices = answer.rest().iterator();
        while (slices.hasNext() || !running.isEmpty()) {
            while (slices.hasNext() && running.size() <= workers.threads()) {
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
        workers.add(0, work);
    }

    private BatchJob.Answer answer(BatchJob.Slice slice) {
        return workers.holding(Workers.memoryFor(BatchJob.bytesOf(slice.entry()).length), () -> job.answer(slice));
    }

    private void send(BatchJob.Answer answer) throws IOException {
        answer.lines().copyTo(out);
        answer.lines().discard();
        tally.add(answer.tally());
    }
}
