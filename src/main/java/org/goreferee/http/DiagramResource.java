package org.goreferee.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.Overlay;
import org.goreferee.diagram.GameDiagram;
import org.goreferee.diagram.Mark;
import org.goreferee.referee.Count;
import org.goreferee.referee.Ruling;
import org.goreferee.score.Score;

@Path("/v1")
@Tag(name = "Games")
public class DiagramResource {
    private static final String SVG = "image/svg+xml";

    private final Intake intake;
    private final Games games;

    DiagramResource(Intake intake, Games games) {
        this.intake = intake;
        this.games = games;
    }

    @POST
    @Path("/diagram")
    @Operation(
            operationId = "diagram",
            summary = "Draw a position",
            description = "The position that `/v1/replay` reaches, with star points, coordinates and the last move.")
    @APIResponse(
            responseCode = "200",
            description = "The drawing, described in words for screen readers.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public CompletionStage<Void> diagram(@Context RoutingContext routing) {
        return intake.answer(
                routing, GameRoute.DIAGRAM, game -> Reply.of(SVG, draw(game).getBytes(UTF_8)));
    }

    private String draw(Submission game) {
        GameRequest request = game.request();
        List<Overlay> shown = requireNonNullElse(request.show(), List.of());
        boolean counts = shown.stream().anyMatch(Overlay::needsCount);
        if (!counts && (request.deadStones() != null || request.removal() != null || request.teire() != null)) {
            throw ProblemException.invalid(
                    "/show",
                    "deadStones, removal and teire change only the count. Add show=territory,dead to draw it, or leave them out.");
        }
        Ruling ruling = counts ? games.score(game) : games.replay(game);
        GameDiagram diagram = GameDiagram.of(ruling.play());
        if (shown.contains(Overlay.NUMBERS) || request.numbersFrom() != null) {
            diagram = diagram.numberedFrom(requireNonNullElse(request.numbersFrom(), 1));
        }
        return (counts ? withCount(diagram, scoreOf(ruling), shown) : diagram).svg(game.wording());
    }

    private static GameDiagram withCount(GameDiagram diagram, Score score, List<Overlay> shown) {
        GameDiagram marked = diagram;
        if (shown.contains(Overlay.TERRITORY)) {
            marked = marked.with(Mark.BLACK_TERRITORY, score.blackTerritory())
                    .with(Mark.WHITE_TERRITORY, score.whiteTerritory());
        }
        if (shown.contains(Overlay.DEAD)) {
            marked = marked.with(Mark.DEAD, score.deadStones());
        }
        if (shown.contains(Overlay.DOUBTS)) {
            marked = marked.with(
                    Mark.DOUBT,
                    score.doubts().stream()
                            .flatMap(doubt -> doubt.points().stream())
                            .toList());
        }
        return marked;
    }

    private static Score scoreOf(Ruling ruling) {
        Count count = ruling.count();
        if (count != null) {
            return count.score();
        }
        String cause = ruling.replay().rules().variant().isCaptureGame()
                ? "A capture variant has no count"
                : "Move " + ruling.play().fouls().get(0).violation().move() + " is illegal, so this game has no count";
        throw ProblemException.invalid("/show", cause + ". Leave territory, dead and doubts out of show.");
    }
}
