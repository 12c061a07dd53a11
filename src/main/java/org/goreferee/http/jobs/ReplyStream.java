package org.goreferee.http.jobs;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.TimeUnit;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.http.head.ConnectionWatch;
import org.jspecify.annotations.Nullable;

/**
 * A reply that is written at the job's pace and sent at the client's, so that a slow reader holds no thread and no
 * memory. The job fills one spool while the one before it is sent. A single reply is sent once it is whole, and a
 * batch's as it comes.
 */
final class ReplyStream extends OutputStream {

    /** The most that waits in a connection's buffers. */
    private static final int BLOCK_BYTES = 32 << 10;

    /** How long a batch that has no more room waits for its reader while another batch waits for its thread. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Exchange exchange;
    private final HttpServerResponse response;
    private final String mediaType;
    private final String language;
    private final Spools spools;
    private final Workers workers;
    private Spool filling;
    private @Nullable Spool sending;
    private long sent;
    private long lastSendNanos;
    private boolean begun;
    private boolean senderIsBusy;
    private boolean finished;

    /** Does not keep the reply, whose body may hold a large result for as long as it is reachable. */
    ReplyStream(Exchange exchange, Reply reply, Spools spools, Workers workers) {
        this.exchange = exchange;
        this.spools = spools;
        this.workers = workers;
        response = exchange.routing.response();
        mediaType = reply.mediaType();
        language = reply.language().tag();
        filling = exchange.openSpool(-1);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        awaitRoom(length);
        filling.write(bytes, offset, length);
        if (filling.size() >= BLOCK_BYTES) {
            flush();
        }
    }

    @Override
    public synchronized void flush() {
        if (exchange.work == Work.BATCH && filling.size() > 0) {
            startSender();
        }
    }

    /** Says that the reply is whole. {@link #close} does not, because a writer closes its stream after a failure too. */
    synchronized void finish() throws IOException {
        finished = true;
        if (begun || filling.size() > BLOCK_BYTES) {
            startSender();
        } else {
            Buffer whole = Buffer.buffer(filling.bytes());
            exchange.discard(filling);
            exchange.onLoop(() -> putHeaders(whole.length()).end(whole));
        }
    }

    /** A batch runs ahead of its reader only while half of the disk is free, so that uploads still find room. */
    private void awaitRoom(int bytes) throws IOException {
        while (senderIsBusy && !filling.hasMemoryFor(bytes) && spools.disk().isHalfTaken()) {
            if (workers.isABatchWaiting() && System.nanoTime() - lastSendNanos > PATIENCE_NANOS) {
                throw new ClosedChannelException();
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, PATIENCE_NANOS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
    }

    private void startSender() {
        if (!begun) {
            begun = true;
            long length = finished ? filling.size() : -1;
            exchange.onLoop(() -> putHeaders(length));
        }
        if (!senderIsBusy) {
            senderIsBusy = true;
            lastSendNanos = System.nanoTime();
            exchange.onLoop(this::sendNextBlock);
        }
    }

    /** @param length negative while the reply is still being written */
    private HttpServerResponse putHeaders(long length) {
        response.headers()
                // Quarkus holds compression back with "Content-Encoding: identity".
                .remove(HttpHeaders.CONTENT_ENCODING)
                .add(HttpHeaders.CONTENT_TYPE, mediaType)
                .add(HttpHeaders.CONTENT_LANGUAGE, language)
                .add(HttpHeaders.VARY, "Accept-Language, Accept-Encoding");
        return length < 0
                ? response.setChunked(true)
                : response.putHeader(HttpHeaders.CONTENT_LENGTH, Long.toString(length));
    }

    private void sendNextBlock() {
        exchange.loop
                .executeBlocking(this::nextBlock, false)
                .onSuccess(block -> exchange.onLoop(() -> send(block)))
                .onFailure(failure -> drop());
    }

    /** Null when all that was written has been sent. The sender then rests, or ends the reply if it is whole. */
    private synchronized byte @Nullable [] nextBlock() throws IOException {
        lastSendNanos = System.nanoTime();
        notifyAll();
        if (sending != null && sent == sending.size()) {
            exchange.discard(sending);
            sending = null;
        }
        if (sending == null) {
            if (filling.size() == 0) {
                senderIsBusy = false;
                if (finished) {
                    exchange.onLoop(response::end);
                }
                return null;
            }
            sending = filling;
            sent = 0;
            filling = exchange.openSpool(-1);
        }
        byte[] block = sending.read(sent, BLOCK_BYTES);
        sent += block.length;
        return block;
    }

    private void send(byte @Nullable [] block) {
        if (block != null) {
            response.write(Buffer.buffer(block))
                    .timeout(exchange.settings.client().idleTimeout().toMillis(), TimeUnit.MILLISECONDS)
                    .onSuccess(taken -> sendNextBlock())
                    .onFailure(failure -> drop());
        }
    }

    private void drop() {
        ConnectionWatch.drop(exchange.routing.request());
    }
}
