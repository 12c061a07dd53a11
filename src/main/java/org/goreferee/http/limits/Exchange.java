package org.goreferee.http.limits;

import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.goreferee.api.Spool;
import org.goreferee.api.request.GameRoute;
import org.jspecify.annotations.Nullable;

/** What one request holds: its spools and its job. All is given up when the reply has ended or the client has left. */
public final class Exchange {

    private static final String KEY = Exchange.class.getName();

    private final RoutingContext routing;
    private final Context loop;
    private final @Nullable GameRoute<?> route;
    private final BodyLimit limit;
    private final Set<Spool> spools = ConcurrentHashMap.newKeySet(4);
    private volatile boolean over;
    private volatile @Nullable Future<?> job;
    private volatile @Nullable Spool body;

    /** Must be made on the request's event loop. */
    Exchange(RoutingContext routing, @Nullable GameRoute<?> route, BodyLimit limit) {
        this.routing = routing;
        this.route = route;
        this.limit = limit;
        loop = routing.vertx().getOrCreateContext();
        routing.put(KEY, this).addEndHandler(reply -> end(reply.failed()));
    }

    /** The exchange of a request to a {@link Limited} resource. */
    public static Exchange of(RoutingContext routing) {
        return Objects.requireNonNull(routing.get(KEY));
    }

    public GameRoute<?> route() {
        return Objects.requireNonNull(route);
    }

    public BodyLimit limit() {
        return limit;
    }

    /** The whole body, as it was sent. */
    public Spool body() {
        return Objects.requireNonNull(body);
    }

    /** Has the spool discarded at the end, unless it was discarded earlier. */
    public Spool own(Spool spool) {
        spools.add(spool);
        if (over) {
            discard(spool);
        }
        return spool;
    }

    public void discard(Spool spool) {
        spools.remove(spool);
        spool.discard();
    }

    void received(Spool whole) {
        body = whole;
    }

    void started(Future<?> work) {
        job = work;
        if (over) {
            work.cancel(true);
        }
    }

    boolean isBatch() {
        return route != null && route.isBatch();
    }

    boolean isOver() {
        return over;
    }

    RoutingContext routing() {
        return routing;
    }

    Context loop() {
        return loop;
    }

    private void end(boolean clientLeft) {
        over = true;
        Future<?> work = job;
        if (clientLeft && work != null) {
            work.cancel(true);
        }
        if (!spools.isEmpty()) {
            // Freeing a large file takes the kernel a while.
            loop.executeBlocking(Executors.callable(() -> spools.forEach(this::discard)), false);
        }
    }
}
