package org.goreferee.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Count.Tally;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Orientation;
import org.goreferee.life.ChainGroup;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.TeireFinder;

/**
 * Whom each point goes to, and the sums. The sheet is filled in on the board in its standard orientation, and read out
 * as the board was given.
 */
final class ScoreSheet {
    private static final int TAX_PER_GROUP = 2;
    private static final Quarters BUTTON = new Quarters(2);

    private final FinalPosition end;
    private final Orientation view;
    private final SekiAnalysis sekis;
    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final byte[] owners;
    private final PointSet teire;
    private final PointSet playedOut;
    private Color nextToPass;

    /** Starts from the board as it stands, with each surrounded point going to whoever surrounds it. */
    ScoreSheet(FinalPosition end, Orientation view, SekiAnalysis sekis) {
        this.end = end;
        this.view = view;
        this.sekis = sekis;
        board = sekis.board();
        living = sekis.living();
        grid = board.grid();
        owners = new byte[grid.length()];
        teire = new PointSet(grid);
        playedOut = new PointSet(grid);
        nextToPass = end.toPlay();
        boolean countsSekiEyes = end.rules().tax() == Tax.NONE;
        for (int point = grid.first(); point < grid.end(); point++) {
            owners[point] = (byte) (sekis.isInSeki(point) && !countsSekiEyes ? ChainBoard.EMPTY : sekis.owner(point));
        }
    }

    /** Takes out the points that their owner must fill. */
    void leaveOut(PointSet points) {
        for (int point : points.toArray()) {
            teire.add(point);
            owners[point] = ChainBoard.EMPTY;
        }
    }

    /** Takes the territories as they are once the borders are closed and the dame filled. Sekis stay as they stand. */
    void closeBorders(TeireFinder finder) {
        for (int point = grid.first(); point < grid.end(); point++) {
            if (!sekis.isInSeki(point)) {
                owners[point] = (byte) finder.owner(point);
            }
        }
    }

    /** Gives each dame and each defence to the player who fills it. */
    void playOut(DameInTurn dame) {
        for (int point = grid.first(); point < grid.end(); point++) {
            if (dame.filledBy(point) != ChainBoard.EMPTY) {
                owners[point] = (byte) dame.filledBy(point);
                playedOut.add(point);
            }
        }
        nextToPass = view.givenColor(dame.firstToPass());
    }

    /** Shares out the open areas of an unfinished game. */
    void estimate(PointSet unfinished, Outlook outlook) {
        for (int point : unfinished.toArray()) {
            owners[point] = (byte) (teire.contains(point) ? ChainBoard.EMPTY : outlook.likelyOwner(point));
        }
    }

    Score total(
            Teire applied,
            PointSet contradicted,
            List<Doubt> doubts,
            Leeway leeway,
            boolean unfinished,
            List<ChainGroup> groups) {
        List<Point> black = territory(Color.BLACK);
        List<Point> white = territory(Color.WHITE);
        return new Score(
                tally(Color.BLACK, black.size()),
                tally(Color.WHITE, white.size()),
                end.rules().variant() == Variant.ING ? Color.BLACK : null,
                applied,
                points(point -> board.at(point) != living.at(point)),
                points(point -> living.at(point) != ChainBoard.EMPTY && sekis.isInSeki(point)),
                black,
                white,
                points(point -> living.at(point) == ChainBoard.EMPTY
                        && owners[point] == ChainBoard.EMPTY
                        && !teire.contains(point)),
                view.givenPoints(teire.points()),
                view.givenPoints(playedOut.points()),
                view.givenPoints(contradicted.points()),
                givenDoubts(doubts),
                leeway,
                unfinished,
                givenGroups(groups));
    }

    private List<Point> territory(Color color) {
        int owner = view.stone(color);
        return points(point -> owners[point] == owner);
    }

    private Tally tally(Color color, int territory) {
        int own = view.stone(color);
        int enemy = ChainBoard.other(own);
        boolean byArea = !end.countsTerritory();
        boolean isWhite = color == Color.WHITE;
        Color hasButton = end.firstToPass() == null ? nextToPass : end.firstToPass();
        return new Tally(
                territory,
                byArea ? count(point -> living.at(point) == own) : 0,
                byArea ? 0 : end.prisoners().takenBy(color),
                byArea ? 0 : count(point -> board.at(point) == enemy && living.at(point) == ChainBoard.EMPTY),
                isWhite ? end.komi() : Quarters.ZERO,
                isWhite ? end.rules().compensation().points(end.handicap()) : 0,
                end.rules().tax() == Tax.ALL ? -TAX_PER_GROUP * independentGroups(own) : 0,
                end.rules().button() && hasButton == color ? BUTTON : Quarters.ZERO);
    }

    /** Stones that are joined through their own territory are one group. A group in seki does not live independently. */
    private int independentGroups(int color) {
        PointSet seen = new PointSet(grid);
        int groups = 0;
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (living.at(stone) == color && !sekis.isInSeki(stone) && !seen.contains(stone)) {
                PointSet group = new PointSet(grid);
                group.add(stone);
                group.flood(
                        point -> living.at(point) == color || owners[point] == color || sekis.owner(point) == color);
                seen.addAll(group);
                groups++;
            }
        }
        return groups;
    }

    private int count(IntPredicate test) {
        int count = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            count += test.test(point) ? 1 : 0;
        }
        return count;
    }

    /** The given points, in reading order, whose place on the turned board passes a test. */
    private List<Point> points(IntPredicate test) {
        BoardSize size = view.size();
        List<Point> points = new ArrayList<>();
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                if (test.test(view.index(grid, Point.of(column, row)))) {
                    points.add(Point.of(column, row));
                }
            }
        }
        return List.copyOf(points);
    }

    /** By code, and then in reading order. */
    private List<Doubt> givenDoubts(List<Doubt> turned) {
        return turned.stream()
                .map(doubt -> new Doubt(doubt.code(), view.givenPoints(doubt.points())))
                .sorted(Comparator.comparing(Doubt::code)
                        .thenComparing(doubt -> doubt.points().get(0)))
                .toList();
    }

    /** In reading order of their first stones. */
    private List<ChainGroup> givenGroups(List<ChainGroup> turned) {
        return turned.stream()
                .map(group -> new ChainGroup(
                        view.givenColor(ChainBoard.stoneOf(group.color())),
                        view.givenPoints(group.stones()),
                        group.status(),
                        group.reason()))
                .sorted(Comparator.comparing(group -> group.stones().get(0)))
                .toList();
    }
}
