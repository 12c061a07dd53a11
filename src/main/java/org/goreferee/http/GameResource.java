package org.goreferee.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.Games;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.DiagramRequest;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.ReplayRequest;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.api.request.ValidateRequest;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.jobs.Jobs;
import org.goreferee.http.jobs.Reply;
import org.goreferee.http.jobs.Upload;
import org.goreferee.http.jobs.Work;

/** The routes for one game or file. */
@Path("/v1")
@Produces(APPLICATION_JSON)
@Tag(name = "Games")
@RegisterForReflection
public class GameResource {

    private static final String SVG = "image/svg+xml";

    private final Games games;
    private final Jobs jobs;
    private final ObjectMapper json;

    GameResource(Games games, Jobs jobs, ObjectMapper json) {
        this.games = games;
        this.jobs = jobs;
        this.json = json;
    }

    @POST
    @Path("/replay")
    @RequestBody(content = @Content(schema = @Schema(implementation = ReplayRequest.class)))
    @Operation(
            operationId = "replay",
            summary = "Replay a game",
            description = "Is the game legal, what was captured, what is the position, and has anyone won?")
    @APIResponse(
            responseCode = "200",
            description = "The answer, for an illegal game too.",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = ReplayReply.class)))
    public CompletionStage<Void> replay(@Context RoutingContext http) {
        return jobs.answer(http, Work.CHECK, upload -> asJson(GameRoute.REPLAY, upload, games::replay));
    }

    @POST
    @Path("/score")
    @RequestBody(content = @Content(schema = @Schema(implementation = ScoreRequest.class)))
    @Operation(
            operationId = "score",
            summary = "Score a game",
            description =
                    "Replays the game and counts it. Dead stones come from the request, from the record's marks, or are found.")
    @APIResponse(
            responseCode = "200",
            description = "The replay and the count.",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = ScoreReply.class)))
    public CompletionStage<Void> score(@Context RoutingContext http) {
        return jobs.answer(http, Work.COUNT, upload -> asJson(GameRoute.SCORE, upload, games::score));
    }

    @POST
    @Path("/validate")
    @RequestBody(content = @Content(schema = @Schema(implementation = ValidateRequest.class)))
    @Operation(
            operationId = "validate",
            summary = "Validate an SGF file",
            description = "Checks the syntax, every property, and every move of every variation of every game.")
    @APIResponse(
            responseCode = "200",
            description = "The verdict, for any file within the limits.",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = ValidateReply.class)))
    public CompletionStage<Void> validate(@Context RoutingContext http) {
        return jobs.answer(http, Work.CHECK, upload -> asJson(GameRoute.VALIDATE, upload, games::validate));
    }

    @POST
    @Path("/diagram")
    @RequestBody(content = @Content(schema = @Schema(implementation = DiagramRequest.class)))
    @Produces(SVG)
    @Operation(
            operationId = "diagram",
            summary = "Draw a position",
            description = "The position that `/v1/replay` reaches, with star points, coordinates and the last move.")
    @APIResponse(
            responseCode = "200",
            description = "The drawing, described in words for screen readers.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public CompletionStage<Void> diagram(@Context RoutingContext http) {
        return jobs.answer(http, Work.COUNT, upload -> {
            Submission<DiagramRequest> sent = bind(GameRoute.DIAGRAM, upload);
            byte[] svg = games.diagram(sent).getBytes(StandardCharsets.UTF_8);
            return new Reply(SVG, sent.language(), out -> out.write(svg));
        });
    }

    private <R extends GameRequest> Reply asJson(GameRoute<R> route, Upload upload, Function<Submission<R>, Record> job)
            throws IOException {
        Submission<R> sent = bind(route, upload);
        Record reply = job.apply(sent);
        return new Reply(APPLICATION_JSON + ";charset=UTF-8", sent.language(), out -> json.writeValue(out, reply));
    }

    private <R extends GameRequest> Submission<R> bind(GameRoute<R> route, Upload upload) throws IOException {
        RequestHead head = upload.head();
        return games.submit(
                route, head.query(), upload.bytes(), upload.isJson(), upload.charset(), head.acceptLanguage());
    }
}
