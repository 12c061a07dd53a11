package org.goreferee.http;

import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.GameFile;
import org.goreferee.api.request.GameRoute;
import org.goreferee.batch.BatchOptions;
import org.goreferee.batch.BatchScoreLine;
import org.goreferee.batch.BatchValidateLine;
import org.goreferee.batch.Batches;
import org.goreferee.batch.CleanJob;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.jobs.Jobs;
import org.goreferee.http.jobs.Reply;
import org.goreferee.http.jobs.Upload;
import org.goreferee.http.jobs.Work;
import org.goreferee.http.jobs.Workers;

/** The routes for a whole archive. */
@Path("/v1/batch")
@Produces(BatchResource.NDJSON)
@Tag(name = "Batches")
@RegisterForReflection
public class BatchResource {
    private static final String BODY =
            "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON of requests. Query options apply to every entry.";
    private static final String LINES =
            "Lines in input order, then the summary. Each has the schema in `x-item-schema`.";

    private static final int SAMPLE_BYTES = 64 << 10;

    static final String NDJSON = "application/x-ndjson";
    static final String ZIP = "application/zip";

    private final Batches batches;
    private final Workers workers;
    private final Jobs jobs;

    BatchResource(Batches batches, Workers workers, Jobs jobs) {
        this.jobs = jobs;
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
    public CompletionStage<Void> validate(@Context RoutingContext http) {
        return answer(http, GameRoute.BATCH_VALIDATE);
    }

    @POST
    @Path("/score")
    @Operation(operationId = "batchScore", summary = "Score an archive, a line a game", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = LINES,
            content = @Content(mediaType = NDJSON, schema = @Schema(implementation = BatchScoreLine.class)))
    public CompletionStage<Void> score(@Context RoutingContext http) {
        return answer(http, GameRoute.BATCH_SCORE);
    }

    @POST
    @Path("/clean")
    @Produces(ZIP)
    @Operation(operationId = "batchClean", summary = "Repair and convert an archive", description = BODY)
    @APIResponse(
            responseCode = "200",
            description = "A zip of the same paths, with the report `" + CleanJob.REPORT + "` as its last file.",
            content = @Content(mediaType = ZIP, schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public CompletionStage<Void> clean(@Context RoutingContext http) {
        return answer(http, GameRoute.BATCH_CLEAN);
    }

    private CompletionStage<Void> answer(RoutingContext http, GameRoute<?> route) {
        RequestHead head = RequestHead.of(http);
        // Options that could fit no entry are refused before the upload.
        batches.options(route, head.query(), head.acceptLanguage());
        return jobs.answer(http, Work.BATCH, upload -> {
            BatchOptions options = batches.options(route, queryOf(upload), head.acceptLanguage());
            return new Reply(
                    route == GameRoute.BATCH_CLEAN ? ZIP : NDJSON,
                    options.shared().language(),
                    out -> batches.answer(options, upload.channel(), workers.entries(), out));
        });
    }

    /**
     * Adds the charset of the body's Content-Type to the options, if the body is a collection and the options name none.
     * The files of an archive and the lines of NDJSON have charsets of their own.
     */
    private static Map<String, List<String>> queryOf(Upload upload) throws IOException {
        Map<String, List<String>> query = new LinkedHashMap<>(upload.head().query());
        String charset = upload.charset();
        byte[] start = Channels.newInputStream(upload.channel()).readNBytes(SAMPLE_BYTES);
        boolean isCollection =
                new String(start, StandardCharsets.ISO_8859_1).stripLeading().startsWith("(");
        if (isCollection && charset != null && GameFile.believesCharset(charset, start)) {
            query.putIfAbsent("charset", List.of(charset));
        }
        return query;
    }
}
