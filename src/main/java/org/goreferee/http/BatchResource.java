package org.goreferee.http;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.StreamingOutput;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.request.GameRoute;
import org.goreferee.batch.BatchOptions;
import org.goreferee.batch.BatchScoreLine;
import org.goreferee.batch.BatchValidateLine;
import org.goreferee.batch.Batches;
import org.goreferee.batch.CleanJob;
import org.goreferee.http.limits.Limited;
import org.goreferee.http.limits.Workers;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;

/** The routes for a whole archive. */
@Path("/v1/batch")
@Limited
@Produces(BatchResource.NDJSON)
@Tag(name = "Batches")
public class BatchResource {
    private static final String BODY =
            "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON of requests. Query options apply to every entry.";
    private static final String LINES =
            "Lines in input order, then the summary. Each has the schema in `x-item-schema`.";

    static final String NDJSON = "application/x-ndjson";
    static final String ZIP = "application/zip";

    private final Batches batches;
    private final Workers workers;

    BatchResource(Batches batches, Workers workers) {
        this.batches = batches;
        this.workers = workers;
    }

    @POST
    @Path("/validate")
    @Operation(operationId = "batchValidate", summary = "Validate an archive, a line a file", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = NDJSON, schema = @Schema(implementation = BatchValidateLine.class)))
    public RestResponse<StreamingOutput> validate(BatchUpload upload) {
        return answer(upload, GameRoute.BATCH_VALIDATE);
    }

    @POST
    @Path("/score")
    @Operation(operationId = "batchScore", summary = "Score an archive, a line a game", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = NDJSON, schema = @Schema(implementation = BatchScoreLine.class)))
    public RestResponse<StreamingOutput> score(BatchUpload upload) {
        return answer(upload, GameRoute.BATCH_SCORE);
    }

    @POST
    @Path("/clean")
    @Produces(ZIP)
    @Operation(operationId = "batchClean", summary = "Repair and convert an archive", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = "A zip of the same paths, with the report `" + CleanJob.REPORT + "` as its last file.",
            content = @Content(mediaType = ZIP, schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public RestResponse<StreamingOutput> clean(BatchUpload upload) {
        return answer(upload, GameRoute.BATCH_CLEAN);
    }

    private RestResponse<StreamingOutput> answer(BatchUpload upload, GameRoute<?> route) {
        BatchOptions options = batches.options(route, upload.query(), upload.acceptLanguage());
        StreamingOutput body = out -> {
            try {
                batches.answer(options, upload.archive(), workers.entries(), out);
            } finally {
                workers.forgetCancelledEntries();
            }
        };
        return Localized.in(
                options.shared().language(), ResponseBuilder.ok(body, route == GameRoute.BATCH_CLEAN ? ZIP : NDJSON));
    }
}
