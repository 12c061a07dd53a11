package org.goreferee.http.internal;

import io.vertx.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.core.LazyResponse;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.handlers.BlockingHandler;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * A request that a filter has suspended. Quarkus chooses a thread once for each resource method: the event loop, or its own
 * pool, which knows no lanes, budget or cancelling. No public hook chooses one for each request.
 */
public final class SuspendedRequest {

    private final ResteasyReactiveRequestContext request;
    private final Context loop;

    public SuspendedRequest(ResteasyReactiveContainerRequestContext filtered, Context loop) {
        this.loop = loop;
        request = (ResteasyReactiveRequestContext) filtered.getServerRequestContext();
        request.suspend();
    }

    /** Hands all that is left of the request to the executor, as one task. */
    public void resumeOn(Executor executor) {
        request.resume(rest -> executor.execute(() -> {
            try {
                rest.run();
            } finally {
                loop.runOnContext(ignored -> forgetEntities());
            }
        }));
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

    /** Quarkus keeps the file and the reply's objects for as long as a slow client reads, and has no hook to drop them. */
    private void forgetEntities() {
        request.setRequestEntity(null).setResult(null);
        Arrays.fill(request.getParameters(), null);
        LazyResponse response = request.getResponse();
        if (response != null && response.isCreated()) {
            // The headers may not have been sent yet.
            Response headers =
                    Response.fromResponse(response.get()).entity(null).build();
            request.setResponse(new LazyResponse.Existing(headers));
        }
    }
}
