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
final class Sheet {
    private final SekiAnalysis sekis;
    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final boolean byTerritory;
    private final byte[] owners;
    private final PointSet teire;

    Sheet(SekiAnalysis sekis, boolean byTerritory) {
        this.sekis = sekis;
        this.byTerritory = byTerritory;
        board = sekis.board();
        living = sekis.living();
        grid = board.grid();
        owners = new byte[grid.length()];
        teire = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            owners[index] = (byte) (byTerritory && sekis.isInSeki(index) ? ChainBoard.EMPTY : sekis.owner(index));
        }
    }

    /** Takes out the points that their owner must fill. */
    void leaveOut(PointSet points) {
        for (int index : points.toArray()) {
            teire.add(index);
            owners[index] = ChainBoard.EMPTY;
        }
    }

    /** Counts the board as it would be with its borders closed and its dame filled. */
    void follow(TeireFinder teireFinder) {
        for (int index = grid.first(); index < grid.end(); index++) {
            owners[index] = (byte) teireFinder.owner(index);
        }
        leaveOut(teireFinder.teire());
    }

    /** Shares out the open areas of an unfinished game. */
    void estimate(PointSet unfinished, OpenAreas open) {
        for (int index : unfinished.toArray()) {
            owners[index] = (byte) (teire.contains(index) ? ChainBoard.EMPTY : open.likelyOwner(index));
        }
    }

    Score total(FinalPosition end, Teire applied, List<Doubt> doubts, List<Group> groups) {
        List<Point> black = points(index -> owners[index] == ChainBoard.BLACK);
        List<Point> white = points(index -> owners[index] == ChainBoard.WHITE);
        return new Score(
                tally(end, Color.BLACK, black.size()),
                tally(end, Color.WHITE, white.size()),
                applied,
                points(index -> board.at(index) != living.at(index)),
                points(index -> living.at(index) != ChainBoard.EMPTY && sekis.isInSeki(index)),
                black,
                white,
                points(index -> living.at(index) == ChainBoard.EMPTY
                        && owners[index] == ChainBoard.EMPTY
                        && !teire.contains(index)),
                teire.points(),
                doubts,
                groups);
    }

    private Tally tally(FinalPosition end, Color color, int territory) {
        boolean isWhite = color == Color.WHITE;
        Quarters komi = isWhite ? end.komi() : Quarters.ZERO;
        if (byTerritory) {
            int dead = points(index ->
                            board.at(index) == color.opponent().stone() && living.at(index) == ChainBoard.EMPTY)
                    .size();
            return new Tally(territory, 0, end.prisoners().takenBy(color), dead, komi, 0);
        }
        int stones = points(index -> living.at(index) == color.stone()).size();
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
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) != ChainBoard.EDGE && test.test(index)) {
                points.add(grid.point(index));
            }
        }
        return List.copyOf(points);
    }
}
