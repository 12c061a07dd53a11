package org.goreferee.http.jobs;

import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.goreferee.api.Settings;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.RequestHead;

/**
 * Answers a POST. It receives the body within its limit and deadline, waits for a thread and for memory, and runs the
 * route's job. Decoding the body and writing the reply are part of that job, so the memory budget covers them too, and a
 * client that leaves interrupts them.
 */
@Singleton
public final class Jobs {

    private static final List<String> GZIP = List.of("gzip", "x-gzip");

    /** What a route does with a request. Whatever it throws becomes a problem. */
    @FunctionalInterface
    public interface Job {
        Reply run(Upload upload) throws IOException;
    }

    private final Settings settings;
    private final Spools spools;
    private final Workers workers;

    Jobs(Settings settings, Spools spools, Workers workers) {
        this.settings = settings;
        this.spools = spools;
        this.workers = workers;
    }

    /** Called on the event loop. The stage ends when the reply has been sent, or fails with the reason for a refusal. */
    public CompletionStage<Void> answer(RoutingContext routing, Work work, Job job) {
        requireReadableEncoding(RequestHead.of(routing), work);
        Exchange exchange = new Exchange(routing, work, settings, spools);
        new Receiver(exchange)
                .receive()
                .onSuccess(body -> start(exchange, body, job))
                .onFailure(exchange::fail);
        return exchange.answered;
    }

    private void start(Exchange exchange, Spool body, Job job) {
        try {
            exchange.watch(workers.start(exchange.work, body.size(), () -> run(exchange, body, job)));
        } catch (ProblemException refusal) {
            exchange.fail(refusal);
        }
    }

    private void run(Exchange exchange, Spool body, Job job) {
        try {
            Upload upload = Upload.of(exchange, body);
            Reply reply = job.run(upload);
            ReplyStream out = new ReplyStream(exchange, reply, spools, workers);
            reply.body().write(out);
            exchange.discard(upload.content);
            out.finish();
        } catch (IOException | RuntimeException | Error failure) {
            exchange.fail(failure);
        }
    }

    private static void requireReadableEncoding(RequestHead head, Work work) {
        // An archive's reader knows gzip by its bytes, but it could not find a form's part under it.
        boolean readsGzip = work == Work.BATCH && !head.contentType().isForm();
        String encoding = head.contentEncoding();
        if (!encoding.isEmpty() && !(readsGzip && GZIP.contains(encoding))) {
            throw ProblemException.of(
                    ProblemCode.UNSUPPORTED_ENCODING,
                    work == Work.BATCH
                            ? "The Content-Encoding \"" + Excerpt.clipped(encoding)
                                    + "\" cannot be read here. Send the batch without one, or as plain bytes under gzip."
                            : "Send the game without a Content-Encoding, or a tar.gz or zip to /v1/batch.");
        }
    }
}
