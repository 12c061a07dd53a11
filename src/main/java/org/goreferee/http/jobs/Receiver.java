package org.goreferee.http.jobs;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.api.Settings;
import org.goreferee.api.Spool;
import org.goreferee.api.problem.ProblemException;

/** Takes in a request's body on the event loop, without holding a thread, within a size and a deadline. */
final class Receiver {

    private final Exchange exchange;
    private final HttpServerRequest request;
    private final Settings.Client client;
    private final int envelopeBytes;
    private final Promise<Spool> whole = Promise.promise();
    private long deadline;
    private long timer;

    Receiver(Exchange exchange) {
        this.exchange = exchange;
        request = exchange.routing.request();
        client = exchange.settings.client();
        envelopeBytes = exchange.head.contentType().isForm() ? FormUpload.ENVELOPE_BYTES : 0;
        deadline = latestDeadline();
    }

    Future<Spool> receive() {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        long announced = length == null ? -1 : Long.parseLong(length.trim());
        exchange.requireWithinLimit(announced - envelopeBytes);
        Spool body = exchange.openSpool(announced);
        if (request.isEnded()) {
            return Future.succeededFuture(body);
        }
        request.handler(chunk -> take(chunk, body))
                .endHandler(end -> whole.tryComplete(body))
                .exceptionHandler(broken -> whole.tryFail(
                        ProblemException.malformed("The body broke off, or its chunked encoding is wrong.")));
        if (request.version() == HttpVersion.HTTP_1_1
                && request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        watchDeadline();
        request.resume();
        return whole.future().andThen(done -> exchange.loop.owner().cancelTimer(timer));
    }

    private void take(Buffer chunk, Spool body) {
        if (whole.future().isComplete()) {
            return;
        }
        // Each byte moves the deadline on by the time that it may take at the least rate, so a trickle falls behind.
        long earned = TimeUnit.SECONDS.toNanos(chunk.length()) / client.minRate();
        deadline = Math.min(deadline + earned, latestDeadline());
        if (body.hasMemoryFor(chunk.length())) {
            write(chunk, body);
        } else {
            request.pause();
            exchange.loop
                    .executeBlocking(Executors.callable(() -> write(chunk, body)), false)
                    .onComplete(written -> request.resume());
        }
    }

    private void write(Buffer chunk, Spool body) {
        try {
            exchange.requireWithinLimit(body.size() + chunk.length() - envelopeBytes);
            body.write(chunk.getBytes());
        } catch (IOException | ProblemException | LimitExceeded failure) {
            whole.tryFail(failure);
        }
    }

    /** However fast a client was before, it may not fall silent for longer than the timeout. */
    private long latestDeadline() {
        return System.nanoTime() + client.uploadTimeout().toNanos();
    }

    private void watchDeadline() {
        long millisLeft = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
        if (millisLeft > 0) {
            timer = exchange.loop.owner().setTimer(millisLeft, id -> watchDeadline());
        } else {
            whole.tryFail(ProblemException.timeout(client.minRate()));
        }
    }
}
