package org.goreferee.http.internal;

import io.netty.channel.Channel;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.util.AttributeKey;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.goreferee.http.head.ClientConfig;

/**
 * Closes connections that go too long without a whole request head. The server's own idle timeout is reset by every
 * byte, so a trickle would outlive it; and Quarkus has no hook for a new connection, so each event loop looks over its
 * own once a second.
 */
@Singleton
public class ConnectionWatch {
    private static final AttributeKey<Idleness> IDLENESS = AttributeKey.valueOf("go-referee.idleness");

    /** Replies that a client may leave unread while it sends further requests. */
    private static final int MAX_UNREAD_BYTES = 2 << 20;

    private static final int BEFORE_OTHER_FILTERS = 1000;

    private static final class Idleness {
        private int openRequests;
        private long seconds;
    }

    private final long maxSeconds;

    ConnectionWatch(ClientConfig client) {
        maxSeconds = client.idleTimeout().toSeconds();
    }

    /** Closes at once. An orderly close would wait for the client to read what is pending. */
    public static void drop(HttpServerRequest request) {
        drop(channel(request));
    }

    @SuppressWarnings("deprecation") // Vert.x 4 names no replacement for nettyEventLoopGroup.
    void start(@Observes StartupEvent start, Vertx vertx) {
        for (EventExecutor executor : vertx.nettyEventLoopGroup()) {
            if (executor instanceof SingleThreadEventLoop loop) {
                loop.scheduleWithFixedDelay(() -> sweep(loop), 1, 1, TimeUnit.SECONDS);
            }
        }
    }

    void register(@Observes Filters filters) {
        filters.register(ConnectionWatch::noteRequest, BEFORE_OTHER_FILTERS);
    }

    private static void noteRequest(RoutingContext routing) {
        Channel channel = channel(routing.request());
        if (!channel.isWritable() && channel.bytesBeforeWritable() > MAX_UNREAD_BYTES) {
            drop(channel);
            return;
        }
        Idleness idleness = idleness(channel);
        idleness.openRequests++;
        idleness.seconds = 0;
        routing.addEndHandler(result -> {
            if (channel.eventLoop().inEventLoop()) {
                idleness.openRequests--;
            } else {
                channel.eventLoop().execute(() -> idleness.openRequests--);
            }
        });
        routing.next();
    }

    private void sweep(SingleThreadEventLoop loop) {
        List<Channel> channels = new ArrayList<>();
        loop.registeredChannelsIterator().forEachRemaining(channels::add);
        for (Channel channel : channels) {
            if (channel.parent() == null) {
                continue;
            }
            Idleness idleness = idleness(channel);
            if (idleness.openRequests <= 0 && ++idleness.seconds > maxSeconds) {
                drop(channel);
            }
        }
    }

    private static void drop(Channel channel) {
        var first = channel.pipeline().firstContext();
        if (first != null) {
            first.close();
        }
    }

    private static Idleness idleness(Channel channel) {
        Idleness idleness = channel.attr(IDLENESS).get();
        if (idleness == null) {
            idleness = new Idleness();
            channel.attr(IDLENESS).set(idleness);
        }
        return idleness;
    }

    private static Channel channel(HttpServerRequest request) {
        return ((ConnectionBase) request.connection()).channel();
    }
}
