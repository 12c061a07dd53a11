package org.goreferee.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.StreamingOutput;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Spools;
import org.goreferee.api.Submission;
import org.goreferee.api.WorkConfig;
import org.goreferee.api.reply.BatchScoreLine;
import org.goreferee.api.reply.BatchValidateLine;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.RequestReader;
import org.goreferee.archive.Batch;
import org.goreferee.archive.BatchLimits;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.limits.Exchange;
import org.goreferee.http.limits.Limited;
import org.goreferee.http.limits.Workers;
import org.goreferee.i18n.Locales;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;

/** The routes for a whole archive. */
@Path("/v1/batch")
@Limited
@Produces(BatchRun.NDJSON)
@Tag(name = "Batches")
public class BatchResource {
    private static final String BODY =
            "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON of requests. Query options apply to every entry.";
    private static final String LINES = "Lines in input order, then the summary.";

    private final Locales locales;
    private final ObjectMapper json;
    private final Spools spools;
    private final MemoryBudget memory;
    private final int threads;
    private final Games games;
    private final RequestReader reader;
    private final Workers workers;
    private final LimitsConfig limits;

    BatchResource(
            Locales locales,
            ObjectMapper json,
            Spools spools,
            MemoryBudget memory,
            WorkConfig work,
            Games games,
            RequestReader reader,
            Workers workers,
            LimitsConfig limits) {
        this.locales = locales;
        this.json = json;
        this.spools = spools;
        this.memory = memory;
        threads = work.threadCount();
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
    public RestResponse<StreamingOutput> validate(BatchUpload upload, @Context RoutingContext routing) {
        return answer(upload, Exchange.of(routing), GameRoute.BATCH_VALIDATE);
    }

    @POST
    @Path("/score")
    @Operation(operationId = "batchScore", summary = "Score an archive, a line a game", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = BatchRun.NDJSON, schema = @Schema(implementation = BatchScoreLine.class)))
    public RestResponse<StreamingOutput> score(BatchUpload upload, @Context RoutingContext routing) {
        return answer(upload, Exchange.of(routing), GameRoute.BATCH_SCORE);
    }

    private RestResponse<StreamingOutput> answer(BatchUpload upload, Exchange exchange, GameRoute route) {
        RequestHead head = upload.head();
        GameRequest options = reader.fromQuery(route, head.query());
        Submission shared = new Submission(options, null, locales.choose(options.lang(), head.acceptLanguage()));
        BatchJob job = new BatchJob(route, games, json, () -> exchange.own(spools.open(0)), shared, line -> {
            GameRequest request = reader.fromLine(route, head.query(), line);
            return new Submission(request, null, locales.choose(request.lang(), head.acceptLanguage()));
        });
        StreamingOutput lines = out -> {
            try (Batch batch = Batch.open(upload.archive(), batchLimits())) {
                new BatchRun(exchange, job, workers.entries(), threads, memory, out).answer(batch);
            } finally {
                workers.forgetCancelledEntries();
            }
        };
        return Localized.in(shared.messages(), ResponseBuilder.ok(lines, BatchRun.NDJSON));
    }

    private BatchLimits batchLimits() {
        return new BatchLimits(
                Math.toIntExact(limits.fileBytes().asLongValue()),
                limits.fileNodes(),
                limits.batchUnpackedBytes().asLongValue(),
                limits.batchFiles());
    }
}
