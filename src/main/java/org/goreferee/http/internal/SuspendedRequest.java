package org.goreferee.http.internal;

import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.handlers.BlockingHandler;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * A request that a filter has suspended. Quarkus chooses a thread once for each resource method: the event loop, or its own
 * pool, which knows no lanes, budget or cancelling. No public hook chooses one for each request.
 */
public final class SuspendedRequest {

    private final ResteasyReactiveRequestContext request;

    public SuspendedRequest(ResteasyReactiveContainerRequestContext filtered) {
        request = (ResteasyReactiveRequestContext) filtered.getServerRequestContext();
        request.suspend();
    }

    /** Hands all that is left of the request to the executor, as one task. */
    public void resumeOn(Executor executor) {
        request.resume(executor);
    }

    /** Leaves out the step that would hand the request to Quarkus's pool. */
    public void resumeOnEventLoop() {
        int next = request.getPosition();
        if (request.getHandlers()[next] instanceof BlockingHandler) {
            request.setPosition(next + 1);
        }
        request.resume();
    }

    public void fail(Throwable failure) {
        request.resume(failure);
    }
}
