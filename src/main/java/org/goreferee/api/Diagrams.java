package org.goreferee.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.util.List;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Overlay;
import org.goreferee.diagram.GameDiagram;
import org.goreferee.diagram.Mark;
import org.goreferee.referee.Count;
import org.goreferee.referee.ScoreResult;
import org.goreferee.score.Score;

/** Draws the position that a submission reaches. */
@Singleton
public class Diagrams {

    private final Games games;

    Diagrams(Games games) {
        this.games = games;
    }

    public String svg(Submission game) {
        GameRequest request = game.request();
        List<Overlay> shown = requireNonNullElse(request.show(), List.of());
        boolean counts = shown.stream().anyMatch(Overlay::needsCount);
        if (!counts && (request.deadStones() != null || request.removal() != null || request.teire() != null)) {
            throw ProblemException.invalid(
                    "/show",
                    "deadStones, removal and teire change only the count. Add show=territory,dead to draw it, or leave them out.");
        }
        ScoreResult scored = counts ? games.scored(games.game(game), game) : null;
        GameDiagram diagram = GameDiagram.of(scored == null ? games.replayed(game) : scored.replay());
        if (shown.contains(Overlay.NUMBERS) || request.numbersFrom() != null) {
            diagram = diagram.numberedFrom(requireNonNullElse(request.numbersFrom(), 1));
        }
        return (scored == null ? diagram : withCount(diagram, scoreOf(scored), shown)).svg(game.messages());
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

    private static Score scoreOf(ScoreResult scored) {
        Count count = scored.count();
        if (count != null) {
            return count.score();
        }
        String cause = scored.replay().settings().rules().variant().isCaptureGame()
                ? "A capture variant has no count"
                : "Move " + scored.replay().violations().get(0).move() + " is illegal, so this game has no count";
        throw ProblemException.invalid("/show", cause + ". Leave territory, dead and doubts out of show.");
    }
}
