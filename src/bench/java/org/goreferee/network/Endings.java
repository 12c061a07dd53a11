package org.goreferee.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Group.Reason;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Variant.Counting;
import org.goreferee.life.RecordedGame;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/**
 * Writes the ends of real games as labelled positions, in the form of src/bench/network/label.py. The lead is the
 * recorded result, and the owners are the scorer's where that result bears them out. Ends in which every group is plain
 * teach little, and are left out.
 */
public final class Endings {
    /** A professional record lacks the forced defences, which are worth about this much. */
    private static final int MAX_ERROR = 3;

    private static final Set<Reason> HARD = EnumSet.of(
            Reason.SEKI, Reason.ALIVE_BY_READING, Reason.CAPTURED_BY_READING, Reason.SURROUNDED, Reason.UNDECIDED);

    private Endings() {}

    public static void main(String[] folders) throws IOException {
        for (RecordedGame game : RecordedGame.forTraining(List.of(folders))) {
            if (game.end().rules().counting() != Counting.TERRITORY
                    || !game.result().matches("[BW]\\+[\\d.]+")) {
                continue;
            }
            Score score = Scorer.score(game.end(), null, Teire.FALSE_EYES);
            double lead = RecordedGame.lead(game.result());
            if (Math.abs(RecordedGame.lead(score.result()) - lead) <= MAX_ERROR
                    && score.groups().stream().anyMatch(group -> HARD.contains(group.reason()))) {
                String sgf = new String(game.sgf(), ISO_8859_1).replaceAll(";[BW]\\[]|\\s", "");
                System.out.println(
                        sgf + "\t" + lead + "\t" + ownership(game.end().position(), score));
            }
        }
    }

    private static String ownership(Position position, Score score) {
        StringJoiner owners = new StringJoiner(" ");
        for (int row = 0; row < position.size().height(); row++) {
            for (int column = 0; column < position.size().width(); column++) {
                owners.add(Integer.toString(100 * owner(Point.of(column, row), position, score)));
            }
        }
        return owners.toString();
    }

    /** 1 for Black, -1 for White, and 0 for neither. */
    private static int owner(Point point, Position position, Score score) {
        if (score.blackTerritory().contains(point) || score.whiteTerritory().contains(point)) {
            return score.blackTerritory().contains(point) ? 1 : -1;
        }
        Color stone = position.at(point);
        if (stone == null) {
            return 0;
        }
        return (stone == Color.BLACK) == score.deadStones().contains(point) ? -1 : 1;
    }
}
