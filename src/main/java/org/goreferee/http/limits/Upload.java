package org.goreferee.http.limits;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.ClientConfig;

/** Takes in a request's body on the event loop, without holding a thread, within a size and a deadline. */
final class Upload {

    private final Exchange exchange;
    private final HttpServerRequest request;
    private final long maxBytes;
    private final long timeoutNanos;
    private final long bytesPerSecond;
    private final Promise<Spool> whole = Promise.promise();
    private long deadline;
    private long timer;

    Upload(Exchange exchange, long maxBytes, ClientConfig client) {
        this.exchange = exchange;
        this.maxBytes = maxBytes;
        request = exchange.routing().request();
        timeoutNanos = client.uploadTimeout().toNanos();
        bytesPerSecond = Math.max(1, client.minRate().asLongValue());
        deadline = System.nanoTime() + timeoutNanos;
    }

    Future<Spool> receive(Spools spools) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        long announced = length == null ? -1 : Long.parseLong(length.trim());
        if (announced > maxBytes) {
            return Future.failedFuture(exchange.limit().exceeded());
        }
        Spool body = exchange.own(announced < 0 ? spools.open() : spools.open(announced));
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
        return whole.future().andThen(done -> exchange.routing().vertx().cancelTimer(timer));
    }

    private void take(Buffer chunk, Spool body) {
        if (whole.future().isComplete() || body.size() + chunk.length() > maxBytes) {
            whole.tryFail(exchange.limit().exceeded());
            return;
        }
        // Bytes buy time at the least rate, but never more than the timeout: that ends both silence and a trickle.
        long earned = TimeUnit.SECONDS.toNanos(chunk.length()) / bytesPerSecond;
        deadline = Math.min(deadline + earned, System.nanoTime() + timeoutNanos);
        if (body.hasMemoryFor(chunk.length())) {
            write(chunk, body);
        } else {
            request.pause();
            exchange.loop()
                    .executeBlocking(Executors.callable(() -> write(chunk, body)), false)
                    .onComplete(written -> request.resume());
        }
    }

    private void write(Buffer chunk, Spool body) {
        try {
            body.write(chunk.getBytes());
        } catch (IOException | ProblemException failure) {
            whole.tryFail(failure);
        }
    }

    private void watchDeadline() {
        long millisLeft = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
        if (millisLeft > 0) {
            timer = exchange.routing().vertx().setTimer(millisLeft, id -> watchDeadline());
        } else {
            whole.tryFail(ProblemException.timeout(bytesPerSecond));
        }
    }
}
