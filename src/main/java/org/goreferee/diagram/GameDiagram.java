package org.goreferee.diagram;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Coordinates;
import org.goreferee.DiagramOptions;
import org.goreferee.DiagramOptions.Crop;
import org.goreferee.DiagramOptions.Shown;
import org.goreferee.Group;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Label;
import org.goreferee.Node.MarkShape;
import org.goreferee.Node.MarkedPoint;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Violation;
import org.goreferee.i18n.Messages;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordInfo;
import org.goreferee.referee.Estimates;
import org.goreferee.referee.ReplayResult;
import org.goreferee.score.Score;

/** Draws the position that a user's game has reached, as the options ask. */
public final class GameDiagram {
    private static final String UNNAMED = "?";

    private final ReplayResult play;
    private final GameRecord notes;
    private final DiagramOptions options;
    private Diagram diagram;

    /** @param notes the same game, read with its annotations if the options need them */
    public GameDiagram(ReplayResult play, GameRecord notes, DiagramOptions options) {
        this.play = play;
        this.notes = notes;
        this.options = options;
        diagram = Diagram.of(play.position());
        addLastMove();
        if (shows(Shown.NUMBERS)) {
            addNumbers();
        }
        if (shows(Shown.MARKS)) {
            addMarks();
        }
        if (shows(Shown.OWNERSHIP)) {
            diagram = diagram.withOwnership(Estimates.atEnd(play));
        }
        // Labels come after numbers, which they replace.
        if (shows(Shown.LABELS)) {
            diagram = diagram.withLabels(annotation().labels().stream().collect(toMap(Label::point, Label::text)));
        }
    }

    public void addCount(Score score) {
        if (shows(Shown.TERRITORY)) {
            diagram = diagram.with(Mark.BLACK_TERRITORY, score.blackTerritory())
                    .with(Mark.WHITE_TERRITORY, score.whiteTerritory());
        }
        if (shows(Shown.DEAD)) {
            diagram = diagram.with(Mark.DEAD, score.deadStones());
        }
        if (shows(Shown.DOUBTS)) {
            score.doubts().forEach(doubt -> diagram = diagram.with(Mark.DOUBT, doubt.points()));
        }
    }

    public void addKeyPoints(List<Group> groups) {
        List<Point> points = groups.stream()
                .flatMap(group -> Stream.concat(
                        group.attack().stream().limit(1),
                        group.defence().stream().limit(1)))
                .toList();
        diagram = diagram.with(Mark.KEY_POINT, points);
    }

    public String svg(Messages wording) {
        return DescribedSvg.draw(diagram.croppedTo(part()), wording, players(wording), firstViolation(wording));
    }

    private boolean shows(Shown shown) {
        return options.shown().contains(shown);
    }

    private void addLastMove() {
        Move last = play.state().lastMove();
        Point point = last == null ? null : last.point();
        if (point != null && diagram.position().at(point) != null) {
            diagram = diagram.with(Mark.LAST_MOVE, List.of(point));
        }
    }

    /** Numbers the stones that are still on the board. Where a point was played again, its last move counts. */
    private void addNumbers() {
        Map<Point, String> numbers = new HashMap<>();
        for (PlayedMove played : play.moves()) {
            Point point = played.move().point();
            if (played.number() >= options.numbersFrom()
                    && point != null
                    && diagram.position().at(point) == played.move().color()) {
                numbers.put(point, Integer.toString(played.number()));
            }
        }
        diagram = diagram.withLabels(numbers);
    }

    /** Draws the marks, lines and arrows of the node reached. Among circles, the last move's ring would pass for one. */
    private void addMarks() {
        Annotation annotation = annotation();
        diagram = diagram.withStrokes(annotation.strokes());
        for (MarkShape shape : MarkShape.values()) {
            List<Point> points = annotation.marks().stream()
                    .filter(mark -> mark.shape() == shape)
                    .map(MarkedPoint::point)
                    .toList();
            diagram = diagram.with(markOf(shape), points);
        }
        if (!diagram.points(Mark.CIRCLE).isEmpty()) {
            diagram = diagram.without(Mark.LAST_MOVE);
        }
    }

    private static Mark markOf(MarkShape shape) {
        return switch (shape) {
            case TRIANGLE -> Mark.TRIANGLE;
            case SQUARE -> Mark.SQUARE;
            case CIRCLE -> Mark.CIRCLE;
            case CROSS -> Mark.CROSS;
            case SELECTED -> Mark.SELECTED;
        };
    }

    private Rectangle part() {
        Rectangle given = options.part();
        BoardSize size = play.settings().size();
        if (given != null && !(size.contains(given.topLeft()) && size.contains(given.bottomRight()))) {
            throw new InvalidOption("crop", "The part to show must lie on the board.");
        }
        if (given != null || options.crop() == Crop.NONE) {
            return Objects.requireNonNullElse(given, diagram.view());
        }
        return Objects.requireNonNullElse(
                notes.tree().viewAt(nodeReached()),
                options.crop() == Crop.AUTO ? diagram.occupiedPart() : diagram.view());
    }

    private Annotation annotation() {
        return notes.tree().annotation(nodeReached());
    }

    private int nodeReached() {
        return notes.nodeReached(play.moveNumber());
    }

    private String players(Messages wording) {
        RecordInfo info = play.game().info();
        if (info.black() == null && info.white() == null) {
            return "";
        }
        return wording.text(
                "diagram.players",
                Map.of(
                        "black", Objects.requireNonNullElse(info.black(), UNNAMED),
                        "white", Objects.requireNonNullElse(info.white(), UNNAMED)));
    }

    /** A drawing that stops short of the game's end says why. */
    private String firstViolation(Messages wording) {
        if (play.violations().isEmpty()) {
            return "";
        }
        Violation violation = play.violations().get(0);
        Point point = violation.point();
        String name = point == null
                ? ""
                : Coordinates.GTP.format(point, play.settings().size());
        return wording.violation(violation.code().id(), name, violation.repeatsMove());
    }
}
