package org.goreferee.http.limits;

import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.util.List;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.http.head.ClientConfig;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.internal.FormUpload;
import org.goreferee.http.internal.SuspendedRequest;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;

/**
 * Stands in front of every {@link Limited} resource. It receives the body within its limit and deadline, and lets the
 * request go on once it has a thread and memory. Reading the body, the resource method and writing the reply all run
 * there, so the memory covers all three, and a client that leaves interrupts them.
 */
@ApplicationScoped
@Startup
public class LimitsFilter {

    private static final int MAX_FILE_LIMIT = 512 << 20;
    private static final List<String> GZIP = List.of("gzip", "x-gzip");
    private static final String REPLY = ReplyStream.class.getName();

    private final LimitsConfig limits;
    private final ClientConfig client;
    private final Games games;
    private final Spools spools;
    private final Workers workers;
    private final MemoryBudget memory;

    LimitsFilter(
            LimitsConfig limits,
            ClientConfig client,
            Games games,
            Spools spools,
            Workers workers,
            MemoryBudget memory) {
        this.limits = limits;
        this.client = client;
        this.games = games;
        this.spools = spools;
        this.workers = workers;
        this.memory = memory;
        if (limits.fileBytes().asLongValue() > MAX_FILE_LIMIT) {
            throw new IllegalArgumentException(
                    "referee.limits.file-bytes may be at most 512M, since a file is held in one array");
        }
    }

    @Limited
    @ServerRequestFilter(nonBlocking = true)
    public void admit(ResteasyReactiveContainerRequestContext context, RoutingContext routing) {
        GameRoute<?> route = GameRoute.at(routing.normalizedPath());
        RequestHead head = RequestHead.of(routing);
        if (route != null) {
            refuseBeforeTheBody(route, head);
        }
        BodyLimit limit = route != null && route.isBatch()
                ? new BodyLimit(Limit.BATCH_BYTES, limits.batchBytes().asLongValue())
                : new BodyLimit(Limit.FILE_BYTES, limits.fileBytes().asLongValue());
        Exchange exchange = new Exchange(routing, route, limit);
        SuspendedRequest request = new SuspendedRequest(context, exchange.loop());
        new Upload(exchange, limit.maxBytes() + (head.contentType().isForm() ? FormUpload.ENVELOPE_BYTES : 0), client)
                .receive(spools)
                .onSuccess(body -> proceed(request, exchange, route, body))
                .onFailure(request::fail);
    }

    @Limited
    @ServerResponseFilter
    public void spoolReply(ContainerResponseContext reply, RoutingContext routing) {
        ReplyStream failed = routing.remove(REPLY);
        if (failed != null) {
            failed.abandon();
        }
        if (reply.getStatus() == 200) {
            // Quarkus holds compression back with "Content-Encoding: identity".
            routing.response().headers().remove(HttpHeaders.CONTENT_ENCODING);
            ReplyStream stream = new ReplyStream(Exchange.of(routing), spools, workers, client);
            routing.put(REPLY, stream);
            reply.setEntityStream(stream);
        }
    }

    private void refuseBeforeTheBody(GameRoute<?> route, RequestHead head) {
        // An archive's reader knows gzip by its bytes, but it could not find a form's part under it.
        boolean readsGzip = route.isBatch() && !head.contentType().isForm();
        String encoding = head.contentEncoding();
        if (!encoding.isEmpty() && !(readsGzip && GZIP.contains(encoding))) {
            throw ProblemException.of(
                    ProblemCode.UNSUPPORTED_ENCODING,
                    route.isBatch()
                            ? "The Content-Encoding \"" + Excerpt.clipped(encoding)
                                    + "\" cannot be read here. Send the batch without one, or as plain bytes under gzip."
                            : "Send the game without a Content-Encoding, or a tar.gz or zip to /v1/batch.");
        }
        if (route.isBatch()) {
            games.reader().fromQuery(route, head.query());
        }
    }

    private void proceed(SuspendedRequest request, Exchange exchange, @Nullable GameRoute<?> route, Spool body) {
        exchange.received(body);
        try {
            if (ShortReplay.is(route, RequestHead.of(exchange.routing()), body)) {
                request.resumeOnEventLoop();
            } else {
                queue(request, exchange, route, body);
            }
        } catch (IOException e) {
            request.fail(e);
        }
    }

    private void queue(SuspendedRequest request, Exchange exchange, @Nullable GameRoute<?> route, Spool body) {
        Lane lane = workers.laneFor(route, body.size());
        if (!lane.tryReserve()) {
            request.fail(ProblemException.busy("Too many requests are waiting for their turn."));
            return;
        }
        // A batch is charged entry by entry.
        long charged = exchange.isBatch() ? 0 : body.size();
        request.resumeOn(rest -> exchange.started(lane.start(() -> memory.run(charged, rest))));
    }
}
