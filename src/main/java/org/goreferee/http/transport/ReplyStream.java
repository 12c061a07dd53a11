package org.goreferee.http.transport;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Sends a reply in chunks as it is written. Writing blocks while the client is behind, and fails once it has left. */
final class ReplyStream extends OutputStream {
    private static final int CHUNK = 64 << 10;

    private final Exchange exchange;
    private final String mediaType;
    private final Map<String, String> headers;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private volatile CompletableFuture<Void> lastTaken = CompletableFuture.completedFuture(null);

    ReplyStream(Exchange exchange, String mediaType, Map<String, String> headers) {
        this.exchange = exchange;
        this.mediaType = mediaType;
        this.headers = headers;
        exchange.ended().thenRun(() -> lastTaken.complete(null));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pending.write(bytes, offset, length);
        if (pending.size() >= CHUNK) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        lastTaken.join();
        CompletableFuture<Void> taken = new CompletableFuture<>();
        lastTaken = taken;
        if (pending.size() == 0 || exchange.isOver()) {
            taken.complete(null);
        }
        if (exchange.isOver()) {
            throw new ClosedChannelException();
        }
        if (pending.size() > 0) {
            byte[] bytes = pending.toByteArray();
            pending.reset();
            exchange.soon(() -> {
                if (!exchange.response().headWritten()) {
                    exchange.begin(mediaType, headers).setChunked(true);
                }
                exchange.write(bytes, () -> taken.complete(null));
            });
        }
    }

    @Override
    public void close() throws IOException {
        flush();
        lastTaken.join();
        exchange.soon(() -> exchange.response().end());
    }
}
