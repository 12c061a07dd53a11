package org.goreferee.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Overlay;
import org.goreferee.diagram.GameDiagram;
import org.goreferee.diagram.Mark;
import org.goreferee.record.GameRecord;
import org.goreferee.referee.Excerpt;
import org.goreferee.referee.FoundCount;
import org.goreferee.referee.ReplayResult;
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
        GameRecord record = untilNode(games.game(game), request);
        ScoreResult scored = counts ? games.scored(record, game) : null;
        ReplayResult replay = scored == null ? games.replayed(record, game) : scored.replay();
        GameDiagram diagram = withNotes(GameDiagram.of(replay), request);
        if (scored != null) {
            diagram = withCount(diagram, scoreOf(scored), shown);
        }
        String crop = request.crop();
        return (crop == null ? diagram : cropped(diagram, crop, replay)).svg(game.messages());
    }

    private static GameRecord untilNode(GameRecord record, GameRequest request) {
        Integer index = request.untilNode();
        if (index != null && request.untilMove() != null) {
            throw ProblemException.invalid(
                    "/untilNode", "untilNode and untilMove each say where to stop. Give only one.");
        }
        return index == null ? record : record.untilNode(index);
    }

    /** Labels come after numbers, which they replace. */
    private static GameDiagram withNotes(GameDiagram diagram, GameRequest request) {
        GameDiagram noted = diagram;
        if (request.shows(Overlay.NUMBERS) || request.numbersFrom() != null) {
            noted = noted.numberedFrom(requireNonNullElse(request.numbersFrom(), 1));
        }
        if (request.shows(Overlay.MARKS)) {
            noted = noted.withMarks();
        }
        return request.shows(Overlay.LABELS) ? noted.withLabels() : noted;
    }

    private static GameDiagram cropped(GameDiagram diagram, String crop, ReplayResult replay) {
        return switch (crop) {
            case "view" -> diagram.croppedToView();
            case "auto" -> diagram.croppedToFit();
            default ->
                diagram.croppedTo(rectangle(
                        crop, replay.options().coordinates(), replay.settings().size()));
        };
    }

    private static Rectangle rectangle(String crop, Coordinates coordinates, BoardSize size) {
        int colon = crop.indexOf(':');
        Point first =
                colon < 0 ? null : coordinates.parse(crop.substring(0, colon).strip(), size);
        Point second = coordinates.parse(crop.substring(colon + 1).strip(), size);
        if (first == null || second == null || !size.contains(first) || !size.contains(second)) {
            Rectangle whole = Rectangle.of(size);
            throw ProblemException.invalid(
                    "/crop",
                    "crop must be view, auto, or two corners on the board such as "
                            + coordinates.format(whole.topLeft(), size) + ":"
                            + coordinates.format(whole.bottomRight(), size) + ", not \"" + Excerpt.clipped(crop)
                            + "\".");
        }
        return Rectangle.around(List.of(first, second));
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
        FoundCount count = scored.count();
        if (count != null) {
            return count.score();
        }
        String cause = scored.replay().settings().rules().variant().isCaptureGame()
                ? "A capture variant has no count"
                : "Move " + scored.replay().violations().get(0).move() + " is illegal, so this game has no count";
        throw ProblemException.invalid("/show", cause + ". Leave territory, dead and doubts out of show.");
    }
}
