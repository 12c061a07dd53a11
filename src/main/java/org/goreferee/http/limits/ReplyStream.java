package org.goreferee.http.limits;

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
import org.goreferee.http.head.ClientConfig;
import org.goreferee.http.internal.ConnectionWatch;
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
    private final Spools spools;
    private final Workers workers;
    private final ClientConfig client;
    private Spool filling;
    private @Nullable Spool sending;
    private long sent;
    private long lastSendNanos;
    private boolean begun;
    private boolean senderIsBusy;
    private boolean closed;

    ReplyStream(Exchange exchange, Spools spools, Workers workers, ClientConfig client) {
        this.exchange = exchange;
        this.spools = spools;
        this.workers = workers;
        this.client = client;
        filling = exchange.own(spools.open());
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
        if (exchange.isBatch() && filling.size() > 0) {
            startSender();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed || exchange.isOver()) {
            return;
        }
        closed = true;
        if (begun || filling.size() > BLOCK_BYTES) {
            startSender();
        } else {
            Buffer whole = Buffer.buffer(filling.bytes());
            exchange.discard(filling);
            onLoop(() -> response().end(whole));
        }
    }

    /** Gives up after a failure. If a part has been sent, only a broken connection can tell the client. */
    synchronized void abandon() {
        if (begun) {
            ConnectionWatch.drop(exchange.routing().request());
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
            long length = closed ? filling.size() : -1;
            onLoop(() -> announce(length));
        }
        if (!senderIsBusy) {
            senderIsBusy = true;
            lastSendNanos = System.nanoTime();
            onLoop(this::sendNextBlock);
        }
    }

    private void announce(long length) {
        if (length < 0) {
            response().setChunked(true);
        } else {
            response().putHeader(HttpHeaders.CONTENT_LENGTH, Long.toString(length));
        }
    }

    private void sendNextBlock() {
        exchange.loop()
                .executeBlocking(this::nextBlock, false)
                .onSuccess(this::send)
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
                if (closed) {
                    onLoop(() -> response().end());
                }
                return null;
            }
            sending = filling;
            sent = 0;
            filling = exchange.own(spools.open());
        }
        byte[] block = sending.read(sent, BLOCK_BYTES);
        sent += block.length;
        return block;
    }

    private void send(byte @Nullable [] block) {
        if (block == null || exchange.isOver()) {
            return;
        }
        long timer = exchange.routing().vertx().setTimer(client.idleTimeout().toMillis(), id -> drop());
        response()
                .write(Buffer.buffer(block))
                .andThen(taken -> exchange.routing().vertx().cancelTimer(timer))
                .onSuccess(taken -> sendNextBlock())
                .onFailure(failure -> drop());
    }

    private void onLoop(Runnable step) {
        exchange.loop().runOnContext(ignored -> {
            if (!exchange.isOver()) {
                step.run();
            }
        });
    }

    private void drop() {
        ConnectionWatch.drop(exchange.routing().request());
    }

    private HttpServerResponse response() {
        return exchange.routing().response();
    }
}
