package org.goreferee.http.transport;

import io.netty.buffer.Unpooled;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.problem.Problems;

/**
 * One request whose body and reply we move ourselves. It owns the request's spools, and discards them when the reply
 * has ended or the client has left.
 */
public final class Exchange {
    /** A step of the answer. Whatever it throws becomes the reply. */
    @FunctionalInterface
    public interface Step {
        void run() throws IOException;
    }

    private final RoutingContext routing;
    private final Context loop;
    private final Spools spools;
    private final TransportConfig.Client patience;
    private final Set<Spool> owned = new HashSet<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile boolean over;

    /** Must be made on the request's event loop. */
    public Exchange(RoutingContext routing, Spools spools, TransportConfig.Client patience) {
        this.routing = routing;
        this.loop = routing.vertx().getOrCreateContext();
        this.spools = spools;
        this.patience = patience;
        routing.addEndHandler(result -> end());
    }

    /** What a route returns to Quarkus REST. */
    public CompletionStage<Void> ended() {
        return ended;
    }

    public boolean isOver() {
        return over;
    }

    public HttpServerRequest request() {
        return routing.request();
    }

    public Spool newSpool() {
        Spool spool = new Spool(spools, this::disown);
        synchronized (owned) {
            if (!over) {
                owned.add(spool);
                return spool;
            }
        }
        spool.discard();
        return spool;
    }

    /** Runs a step unless the client has left, and answers with a problem if it fails. */
    public void attempt(Step step) {
        if (over) {
            return;
        }
        try {
            step.run();
        } catch (IOException | RuntimeException | Error failure) {
            fail(failure);
        }
    }

    /**
     * Runs a step on the event loop, after what is waiting there. Under load the loop then reads many requests, answers
     * them all and writes them all, which keeps each stage's code in the cache and wakes a proxy once instead of often.
     */
    public void soon(Step step) {
        loop.runOnContext(ignored -> attempt(step));
    }

    /** Sends a whole reply, no faster than the client reads it. */
    public void send(String mediaType, Map<String, String> headers, Spool body) {
        soon(() -> {
            HttpServerResponse response = begin(mediaType, headers);
            if (!body.isOnDisk() && body.size() <= Spool.BLOCK) {
                response.end(wrap(body.bytes()));
            } else {
                response.putHeader(HttpHeaders.CONTENT_LENGTH, Long.toString(body.size()));
                sendFrom(0, body);
            }
        });
    }

    /** A reply of unknown length, for a thread that may block. Closing the stream ends the reply. */
    public OutputStream stream(String mediaType, Map<String, String> headers) {
        return new ReplyStream(this, mediaType, headers);
    }

    void fail(Throwable failure) {
        if (over) {
            return;
        }
        Problem problem = ProblemException.of(failure).problem();
        loop.runOnContext(ignored -> {
            if (over) {
                return;
            }
            if (routing.response().headWritten()) {
                request().connection().close();
            } else {
                Problems.send(routing, problem);
            }
        });
    }

    HttpServerResponse response() {
        return routing.response();
    }

    TransportConfig.Client patience() {
        return patience;
    }

    Context loop() {
        return loop;
    }

    HttpServerResponse begin(String mediaType, Map<String, String> headers) {
        HttpServerResponse response = routing.response().putHeader(HttpHeaders.CONTENT_TYPE, mediaType);
        // Quarkus holds compression back with "Content-Encoding: identity".
        response.headers().remove(HttpHeaders.CONTENT_ENCODING);
        headers.forEach(response.headers()::add);
        return response;
    }

    /** Writes on the event loop, and drops a client that does not take the bytes in time. */
    void write(byte[] bytes, Step whenTaken) {
        Vertx vertx = routing.vertx();
        long timer = vertx.setTimer(patience.idleTimeout().toMillis(), id -> ConnectionWatch.drop(request()));
        routing.response().write(wrap(bytes)).onComplete(written -> {
            vertx.cancelTimer(timer);
            if (written.succeeded()) {
                attempt(whenTaken);
            } else {
                ConnectionWatch.drop(request());
            }
        });
    }

    private void sendFrom(long position, Spool body) {
        if (position == body.size()) {
            routing.response().end();
            return;
        }
        loop.executeBlocking(() -> body.read(position, Spool.BLOCK), false)
                .onSuccess(bytes -> attempt(() -> write(bytes, () -> sendFrom(position + bytes.length, body))))
                .onFailure(this::fail);
    }

    private void disown(Spool spool) {
        synchronized (owned) {
            owned.remove(spool);
        }
    }

    private void end() {
        List<Spool> left;
        synchronized (owned) {
            over = true;
            left = List.copyOf(owned);
        }
        for (Spool spool : left) {
            if (spool.isOnDisk()) {
                // Freeing a large file takes the kernel a while.
                loop.executeBlocking(Executors.callable(spool::discard), false);
            } else {
                spool.discard();
            }
        }
        ended.complete(null);
    }

    @SuppressWarnings("deprecation") // Vert.x 4 has no other way to send an array without copying it.
    private static Buffer wrap(byte[] bytes) {
        return Buffer.buffer(Unpooled.wrappedBuffer(bytes));
    }
}
