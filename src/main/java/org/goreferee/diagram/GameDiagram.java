package org.goreferee.diagram;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Label;
import org.goreferee.Node.MarkShape;
import org.goreferee.Node.MarkedPoint;
import org.goreferee.Point;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Violation;
import org.goreferee.i18n.Messages;
import org.goreferee.record.RecordInfo;
import org.goreferee.referee.ReplayResult;

/** The diagram of the position that a user's game has reached. */
public final class GameDiagram {
    private static final String UNNAMED = "?";

    private final ReplayResult play;
    private final Diagram diagram;

    private GameDiagram(ReplayResult play, Diagram diagram) {
        this.play = play;
        this.diagram = diagram;
    }

    public static GameDiagram of(ReplayResult play) {
        Diagram stones = Diagram.of(play.position());
        Move last = play.state().lastMove();
        Point point = last == null ? null : last.point();
        boolean stands = point != null && stones.position().at(point) != null;
        return new GameDiagram(play, stands ? stones.with(Mark.LAST_MOVE, List.of(point)) : stones);
    }

    public GameDiagram with(Mark mark, Collection<Point> points) {
        return new GameDiagram(play, diagram.with(mark, points));
    }

    /** Numbers the stones that are still on the board. Where a point was played again, its last move counts. */
    public GameDiagram numberedFrom(int firstMove) {
        Map<Point, String> numbers = new HashMap<>();
        for (PlayedMove played : play.moves()) {
            Point point = played.move().point();
            if (played.number() >= firstMove
                    && point != null
                    && diagram.position().at(point) == played.move().color()) {
                numbers.put(point, Integer.toString(played.number()));
            }
        }
        return new GameDiagram(play, diagram.withLabels(numbers));
    }

    /** Draws the marks, lines and arrows of the node reached. Among circles, the last move's ring would pass for one. */
    public GameDiagram withMarks() {
        Annotation annotation = play.game().tree().annotation(nodeReached());
        Diagram marked = diagram.withStrokes(annotation.strokes());
        for (MarkShape shape : MarkShape.values()) {
            List<Point> points = annotation.marks().stream()
                    .filter(mark -> mark.shape() == shape)
                    .map(MarkedPoint::point)
                    .toList();
            marked = marked.with(markOf(shape), points);
        }
        return new GameDiagram(play, marked.points(Mark.CIRCLE).isEmpty() ? marked : marked.without(Mark.LAST_MOVE));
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

    public GameDiagram withLabels() {
        List<Label> labels = play.game().tree().annotation(nodeReached()).labels();
        return new GameDiagram(play, diagram.withLabels(labels.stream().collect(toMap(Label::point, Label::text))));
    }

    public GameDiagram croppedTo(Rectangle part) {
        return new GameDiagram(play, diagram.croppedTo(part));
    }

    /** Crops as the record asks at the node reached, if it does. */
    public GameDiagram croppedToView() {
        return croppedToViewOr(diagram.view());
    }

    /** The same, or else to what is drawn so far. */
    public GameDiagram croppedToFit() {
        return croppedToViewOr(diagram.occupiedPart());
    }

    private GameDiagram croppedToViewOr(Rectangle otherwise) {
        return croppedTo(Objects.requireNonNullElse(play.game().tree().viewAt(nodeReached()), otherwise));
    }

    private int nodeReached() {
        return play.game().nodeReached(play.state().moveNumber());
    }

    public String svg(Messages wording) {
        return DescribedSvg.draw(diagram, wording, players(wording), firstViolation(wording));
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
