package org.goreferee.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.reply.BatchScoreLine;
import org.goreferee.api.reply.BatchValidateLine;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.Options;
import org.goreferee.api.request.RequestReader;
import org.goreferee.archive.Batch;
import org.goreferee.archive.BatchLimits;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.http.transport.Exchange;
import org.goreferee.http.transport.Workers;

/** The routes for a whole archive. The upload is spooled first, so a client need not read until it has sent everything. */
@Path("/v1/batch")
@Tag(name = "Batches")
public class BatchResource {
    private static final String BODY =
            "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON of requests. Query options apply to every entry.";
    private static final String LINES = "Lines in input order, then the summary.";

    private final Intake intake;
    private final Games games;
    private final RequestReader reader;
    private final Workers workers;
    private final LimitsConfig limits;

    BatchResource(Intake intake, Games games, RequestReader reader, Workers workers, LimitsConfig limits) {
        this.intake = intake;
        this.games = games;
        this.reader = reader;
        this.workers = workers;
        this.limits = limits;
    }

    @POST
    @Path("/validate")
    @Operation(operationId = "batchValidate", summary = "Validate an archive, a line a file", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = BatchRun.NDJSON, schema = @Schema(implementation = BatchValidateLine.class)))
    public CompletionStage<Void> validate(@Context RoutingContext routing) {
        return answer(routing, GameRoute.BATCH_VALIDATE);
    }

    @POST
    @Path("/score")
    @Operation(operationId = "batchScore", summary = "Score an archive, a line a game", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = BatchRun.NDJSON, schema = @Schema(implementation = BatchScoreLine.class)))
    public CompletionStage<Void> score(@Context RoutingContext routing) {
        return answer(routing, GameRoute.BATCH_SCORE);
    }

    private CompletionStage<Void> answer(RoutingContext routing, GameRoute route) {
        Exchange exchange = intake.open(routing);
        exchange.attempt(() -> {
            String query = routing.request().query();
            String acceptLanguage = routing.request().getHeader(HttpHeaders.ACCEPT_LANGUAGE);
            GameRequest options = reader.fromQuery(route, query);
            Options.requireUsable(options);
            Submission shared = new Submission(options, null, intake.wording(options, acceptLanguage));
            BatchJob job = new BatchJob(route, games, exchange, shared, line -> {
                GameRequest request = reader.fromLine(route, query, line);
                return new Submission(request, null, intake.wording(request, acceptLanguage));
            });
            intake.receive(
                    exchange,
                    Limit.BATCH_BYTES,
                    limits.batchBytes().asLongValue(),
                    body -> workers.batches()
                            .admit(
                                    0,
                                    () -> exchange.attempt(() -> {
                                        try (Batch batch =
                                                Batch.open(body.unwrap().channel(), batchLimits())) {
                                            new BatchRun(
                                                            exchange,
                                                            job,
                                                            workers.games(),
                                                            Intake.languageHeaders(shared.wording()))
                                                    .answer(batch);
                                        }
                                    })));
        });
        return exchange.ended();
    }

    private BatchLimits batchLimits() {
        return new BatchLimits(
                Math.toIntExact(limits.fileBytes().asLongValue()),
                limits.fileNodes(),
                limits.batchUnpackedBytes().asLongValue(),
                limits.batchFiles());
    }
}
