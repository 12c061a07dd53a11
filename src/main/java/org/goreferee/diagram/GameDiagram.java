package org.goreferee.diagram;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;
import org.goreferee.i18n.Messages;
import org.goreferee.referee.Game;
import org.goreferee.referee.Playthrough;
import org.goreferee.rules.Move;
import org.goreferee.rules.Violation;
import org.goreferee.sgf.GameInfo;

/** The diagram of the position that a user's game has reached. */
public final class GameDiagram {
    private static final String UNNAMED = "?";

    private final Playthrough play;
    private final Diagram diagram;

    private GameDiagram(Playthrough play, Diagram diagram) {
        this.play = play;
        this.diagram = diagram;
    }

    public static GameDiagram of(Playthrough play) {
        Diagram stones = Diagram.of(play.replay().position());
        Move last = play.replay().lastMove();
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
        for (Playthrough.Played played : play.moves()) {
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
        Game.Source source = play.game().source();
        GameInfo info = source == null ? null : source.game().info();
        if (info == null || (info.black() == null && info.white() == null)) {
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
        if (play.fouls().isEmpty()) {
            return "";
        }
        Violation violation = play.fouls().get(0).violation();
        Point point = violation.point();
        String name =
                point == null ? "" : Coordinates.GTP.format(point, play.replay().size());
        return wording.violation(violation.code().id(), name, violation.repeatsMove());
    }
}
