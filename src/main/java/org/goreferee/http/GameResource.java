package org.goreferee.http;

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
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRoute;

/** The routes for one game or file. Their bodies and parameters are read by {@link Intake} and published by {@link Contract}. */
@Path("/v1")
@Tag(name = "Games")
public class GameResource {
    private static final String JSON = "application/json";

    private final Intake intake;
    private final Games games;

    GameResource(Intake intake, Games games) {
        this.intake = intake;
        this.games = games;
    }

    @POST
    @Path("/replay")
    @Operation(
            operationId = "replay",
            summary = "Replay a game",
            description = "Is the game legal, what was captured, what is the position, and has anyone won?")
    @APIResponse(
            responseCode = "200",
            description = "The answer, for an illegal game too.",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = ReplayReply.class)))
    public CompletionStage<Void> replay(@Context RoutingContext routing) {
        return intake.answer(
                routing,
                GameRoute.REPLAY,
                game -> Reply.json(ReplayReply.of(games.replay(game), game.request(), game.wording())));
    }

    @POST
    @Path("/score")
    @Operation(
            operationId = "score",
            summary = "Score a game",
            description =
                    "Replays the game and counts it. Dead stones come from the request, from the record's marks, or are found.")
    @APIResponse(
            responseCode = "200",
            description = "The replay and the count.",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = ScoreReply.class)))
    public CompletionStage<Void> score(@Context RoutingContext routing) {
        return intake.answer(
                routing,
                GameRoute.SCORE,
                game -> Reply.json(ScoreReply.of(games.score(game), game.request(), game.wording())));
    }

    @POST
    @Path("/validate")
    @Operation(
            operationId = "validate",
            summary = "Validate an SGF file",
            description = "Checks the syntax, every property, and every move of every variation of every game.")
    @APIResponse(
            responseCode = "200",
            description = "The verdict, for any file within the limits.",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = ValidateReply.class)))
    public CompletionStage<Void> validate(@Context RoutingContext routing) {
        return intake.answer(routing, GameRoute.VALIDATE, file -> Reply.json(games.validate(file)));
    }
}
