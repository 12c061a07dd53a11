package org.goreferee.diagram;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;
import org.goreferee.i18n.Messages;
import org.goreferee.record.GameInfo;
import org.goreferee.referee.PlayedMove;
import org.goreferee.referee.ReplayResult;
import org.goreferee.rules.Move;
import org.goreferee.rules.Violation;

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

    public String svg(Messages wording) {
        return DescribedSvg.draw(diagram, wording, players(wording), firstViolation(wording));
    }

    private String players(Messages wording) {
        GameInfo info = play.game().info();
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
