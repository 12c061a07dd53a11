package org.goreferee.http.internal;

import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * A request that a filter has suspended. The public interface resumes it only on the event loop, from where Quarkus
 * would hand it to its own pool, which knows no lanes, budget or cancelling.
 */
public final class SuspendedRequest {

    private final ResteasyReactiveContainerRequestContext request;

    public SuspendedRequest(ResteasyReactiveContainerRequestContext request) {
        this.request = request;
        request.suspend();
    }

    /** Hands all that is left of the request to the executor, as one task. */
    public void resumeOn(Executor executor) {
        ((ResteasyReactiveRequestContext) request.getServerRequestContext()).resume(executor);
    }

    /** Continues on the event loop. */
    public void resume() {
        request.resume();
    }

    public void fail(Throwable failure) {
        request.resume(failure);
    }
}
