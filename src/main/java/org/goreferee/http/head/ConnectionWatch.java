package org.goreferee.http.head;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.util.AttributeKey;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.shutdown.ShutdownConfig;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.goreferee.api.Settings;

/**
 * Closes the connections that must go: one that takes too long over a request's head, one that piles up unread replies,
 * and one that brings new work while the service is stopping.
 *
 * <p>This is the one class that reaches into Netty. The server's own idle timeout is reset by every byte, so a trickle
 * would outlive it, and Quarkus has no hook for a new connection. So each event loop looks over its own once a second.
 */
@Singleton
public class ConnectionWatch {
    private static final AttributeKey<Idleness> IDLENESS = AttributeKey.valueOf("go-referee.idleness");

    /** Replies that a client may leave unread while it sends further requests. */
    private static final int MAX_UNREAD_BYTES = 2 << 20;

    private static final int BEFORE_OTHER_FILTERS = 1000;

    private static final class Idleness {
        private final AtomicInteger openRequests = new AtomicInteger();
        private long seconds;
    }

    private final long maxSeconds;
    private volatile boolean stopping;

    ConnectionWatch(Settings settings) {
        maxSeconds = settings.client().idleTimeout().toSeconds();
    }

    /** Closes at once. An orderly close would wait for the client to read what is pending. */
    public static void drop(HttpServerRequest request) {
        drop(channel(request));
    }

    @SuppressWarnings("deprecation") // Vert.x 4 names no replacement for nettyEventLoopGroup.
    void start(@Observes Filters filters, Vertx vertx) {
        filters.register(this::noteRequest, BEFORE_OTHER_FILTERS);
        for (EventExecutor executor : vertx.nettyEventLoopGroup()) {
            if (executor instanceof SingleThreadEventLoop loop) {
                loop.scheduleWithFixedDelay(() -> sweep(loop), 1, 1, TimeUnit.SECONDS);
            }
        }
    }

    /**
     * After the shutdown delay, Quarkus waits until no request is running. But it goes on taking new ones, so under load
     * that moment never comes. We close their connections, as a stopped server would, and a proxy tries another replica.
     */
    void stop(@Observes ShutdownDelayInitiatedEvent signal, ShutdownConfig shutdown, Vertx vertx) {
        long delayMillis = shutdown.delay().map(Duration::toMillis).orElse(0L);
        vertx.setTimer(Math.max(1, delayMillis), id -> stopping = true);
    }

    private void noteRequest(RoutingContext routing) {
        Channel channel = channel(routing.request());
        boolean comesTooLate = stopping && !routing.normalizedPath().startsWith("/q/");
        if (comesTooLate) {
            routing.request().connection().close();
        } else if (!channel.isWritable() && channel.bytesBeforeWritable() > MAX_UNREAD_BYTES) {
            drop(channel);
        } else {
            Idleness idleness = idleness(channel);
            idleness.openRequests.incrementAndGet();
            idleness.seconds = 0;
            routing.addEndHandler(result -> idleness.openRequests.decrementAndGet());
            routing.next();
        }
    }

    private void sweep(SingleThreadEventLoop loop) {
        List<Channel> channels = new ArrayList<>();
        loop.registeredChannelsIterator().forEachRemaining(channels::add);
        for (Channel channel : channels) {
            boolean isAConnection = channel.parent() != null;
            Idleness idleness = idleness(channel);
            if (isAConnection && idleness.openRequests.get() <= 0 && ++idleness.seconds > maxSeconds) {
                drop(channel);
            }
        }
    }

    private static void drop(Channel channel) {
        ChannelHandlerContext first = channel.pipeline().firstContext();
        if (first != null) {
            first.close();
        }
    }

    private static Idleness idleness(Channel channel) {
        channel.attr(IDLENESS).setIfAbsent(new Idleness());
        return channel.attr(IDLENESS).get();
    }

    private static Channel channel(HttpServerRequest request) {
        return ((ConnectionBase) request.connection()).channel();
    }
}
