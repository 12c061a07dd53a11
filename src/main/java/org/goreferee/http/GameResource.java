package org.goreferee.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.Games;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.DiagramRequest;
import org.goreferee.api.request.ReplayRequest;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.api.request.ValidateRequest;
import org.goreferee.http.limits.Limited;
import org.jboss.resteasy.reactive.RestResponse;

/** The routes for one game or file. */
@Path("/v1")
@Limited
@Produces(APPLICATION_JSON)
@Tag(name = "Games")
public class GameResource {

    private final Games games;

    GameResource(Games games) {
        this.games = games;
    }

    @POST
    @Path("/replay")
    @Operation(
            operationId = "replay",
            summary = "Replay a game",
            description = "Is the game legal, what was captured, what is the position, and has anyone won?")
    @APIResponse(responseCode = "200", description = "The answer, for an illegal game too.")
    public RestResponse<ReplayReply> replay(Submission<ReplayRequest> game) {
        return Localized.ok(games.replay(game), game.language());
    }

    @POST
    @Path("/score")
    @Operation(
            operationId = "score",
            summary = "Score a game",
            description =
                    "Replays the game and counts it. Dead stones come from the request, from the record's marks, or are found.")
    @APIResponse(responseCode = "200", description = "The replay and the count.")
    public RestResponse<ScoreReply> score(Submission<ScoreRequest> game) {
        return Localized.ok(games.score(game), game.language());
    }

    @POST
    @Path("/validate")
    @Operation(
            operationId = "validate",
            summary = "Validate an SGF file",
            description = "Checks the syntax, every property, and every move of every variation of every game.")
    @APIResponse(responseCode = "200", description = "The verdict, for any file within the limits.")
    public RestResponse<ValidateReply> validate(Submission<ValidateRequest> file) {
        return Localized.ok(games.validate(file), file.language());
    }

    @POST
    @Path("/diagram")
    @Produces("image/svg+xml")
    @Operation(
            operationId = "diagram",
            summary = "Draw a position",
            description = "The position that `/v1/replay` reaches, with star points, coordinates and the last move.")
    @APIResponse(responseCode = "200", description = "The drawing, described in words for screen readers.")
    public RestResponse<String> diagram(Submission<DiagramRequest> game) {
        return Localized.ok(games.diagram(game), game.language());
    }
}
