package org.goreferee.http.transport;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.goreferee.api.problem.ProblemException;

/** Takes in a request's body without holding a thread, within a size and a deadline. */
public final class Upload {
    /** What to do with the whole body. It is called on the event loop. */
    @FunctionalInterface
    public interface Receiver {
        void accept(Spool body) throws IOException;
    }

    private final Exchange exchange;
    private final HttpServerRequest request;
    private final long mostBytes;
    private final Supplier<ProblemException> tooLarge;
    private final Spool body;
    private final long timeout;
    private final long bytesPerSecond;
    private long received;
    private long deadline;

    private Upload(Exchange exchange, long mostBytes, Supplier<ProblemException> tooLarge) {
        this.exchange = exchange;
        this.mostBytes = mostBytes;
        this.tooLarge = tooLarge;
        request = exchange.request();
        body = exchange.newSpool();
        timeout = exchange.patience().uploadTimeout().toNanos();
        bytesPerSecond = Math.max(1, exchange.patience().minRate().asLongValue());
        deadline = System.nanoTime() + timeout;
    }

    public static void receive(
            Exchange exchange, long mostBytes, Supplier<ProblemException> tooLarge, Receiver receiver) {
        String length = exchange.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length.trim()) > mostBytes) {
            throw tooLarge.get();
        }
        new Upload(exchange, mostBytes, tooLarge).start(receiver);
    }

    private void start(Receiver receiver) {
        if (request.isEnded()) {
            exchange.attempt(() -> receiver.accept(body));
            return;
        }
        ConnectionWatch.watchUpload(request, this::checkDeadline);
        request.handler(chunk -> exchange.attempt(() -> take(chunk)));
        request.exceptionHandler(broken -> {
            stopWatching();
            exchange.fail(ProblemException.malformed("The body broke off, or its chunked encoding is wrong."));
        });
        request.endHandler(ignored -> {
            stopWatching();
            if (received <= mostBytes) {
                exchange.attempt(() -> receiver.accept(body));
            }
        });
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            exchange.response().writeContinue();
        }
        request.resume();
    }

    private void take(Buffer chunk) {
        received += chunk.length();
        if (received > mostBytes) {
            throw tooLarge.get();
        }
        // Bytes buy time at the least rate, but never more than the timeout: that ends both silence and a trickle.
        long earned = TimeUnit.SECONDS.toNanos(chunk.length()) / bytesPerSecond;
        deadline = Math.min(deadline + earned, System.nanoTime() + timeout);
        if (body.keep(chunk)) {
            request.pause();
            exchange.loop()
                    .executeBlocking(body::spill, false)
                    .onSuccess(file -> request.resume())
                    .onFailure(exchange::fail);
        }
    }

    private void checkDeadline() {
        if (System.nanoTime() - deadline > 0) {
            stopWatching();
            exchange.fail(ProblemException.timeout(bytesPerSecond));
        }
    }

    private void stopWatching() {
        ConnectionWatch.watchUpload(request, null);
    }
}
