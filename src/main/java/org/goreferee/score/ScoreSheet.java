package org.goreferee.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Color;
import org.goreferee.board.Grid;
import org.goreferee.board.Point;
import org.goreferee.life.Doubt;
import org.goreferee.life.Group;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.TeireFinder;
import org.goreferee.rules.Quarters;

/** The counting sheet: whom each point goes to, and the sums. */
final class ScoreSheet {
    private final SekiAnalysis sekis;
    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final boolean byTerritory;
    private final byte[] owners;
    private final PointSet teire;

    ScoreSheet(SekiAnalysis sekis, boolean byTerritory) {
        this.sekis = sekis;
        this.byTerritory = byTerritory;
        board = sekis.board();
        living = sekis.living();
        grid = board.grid();
        owners = new byte[grid.length()];
        teire = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            owners[point] = (byte) (byTerritory && sekis.isInSeki(point) ? ChainBoard.EMPTY : sekis.owner(point));
        }
    }

    /** Takes out the points that their owner must fill. */
    void leaveOut(PointSet points) {
        for (int point : points.toArray()) {
            teire.add(point);
            owners[point] = ChainBoard.EMPTY;
        }
    }

    /** Counts the board as it would be with its borders closed and its dame filled. */
    void follow(TeireFinder teireFinder) {
        for (int point = grid.first(); point < grid.end(); point++) {
            owners[point] = (byte) teireFinder.owner(point);
        }
        leaveOut(teireFinder.teire());
    }

    /** Shares out the open areas of an unfinished game. */
    void estimate(PointSet unfinished, OpenAreas open) {
        for (int point : unfinished.toArray()) {
            owners[point] = (byte) (teire.contains(point) ? ChainBoard.EMPTY : open.likelyOwner(point));
        }
    }

    Score total(FinalPosition end, Teire applied, List<Doubt> doubts, List<Group> groups) {
        List<Point> black = points(point -> owners[point] == ChainBoard.BLACK);
        List<Point> white = points(point -> owners[point] == ChainBoard.WHITE);
        return new Score(
                tally(end, Color.BLACK, black.size()),
                tally(end, Color.WHITE, white.size()),
                applied,
                points(point -> board.at(point) != living.at(point)),
                points(point -> living.at(point) != ChainBoard.EMPTY && sekis.isInSeki(point)),
                black,
                white,
                points(point -> living.at(point) == ChainBoard.EMPTY
                        && owners[point] == ChainBoard.EMPTY
                        && !teire.contains(point)),
                teire.points(),
                doubts,
                groups);
    }

    private Tally tally(FinalPosition end, Color color, int territory) {
        boolean isWhite = color == Color.WHITE;
        Quarters komi = isWhite ? end.komi() : Quarters.ZERO;
        if (byTerritory) {
            int dead = points(point ->
                            board.at(point) == color.opponent().stone() && living.at(point) == ChainBoard.EMPTY)
                    .size();
            return new Tally(territory, 0, end.prisoners().takenBy(color), dead, komi, 0);
        }
        int stones = points(point -> living.at(point) == color.stone()).size();
        return new Tally(
                territory,
                stones,
                0,
                0,
                komi,
                isWhite ? end.variant().compensation().points(end.handicap()) : 0);
    }

    private List<Point> points(IntPredicate test) {
        List<Point> points = new ArrayList<>();
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) != ChainBoard.EDGE && test.test(point)) {
                points.add(grid.point(point));
            }
        }
        return List.copyOf(points);
    }
}
