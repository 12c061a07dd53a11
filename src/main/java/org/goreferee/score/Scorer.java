package org.goreferee.score;

import java.util.Collection;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Point;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Doubt;
import org.goreferee.life.Doubts;
import org.goreferee.life.Groups;
import org.goreferee.life.Kos;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.DeadStoneFinder;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.FalseEyes;
import org.goreferee.life.teire.TeireFinder;
import org.goreferee.rules.Counting;
import org.goreferee.rules.Ending;
import org.jspecify.annotations.Nullable;

/** Scores a position: settles which stones are dead, then counts. Given dead stones always give one answer. */
public final class Scorer {
    /** Changes whenever found dead stones or {@code teire=all} may come out differently. */
    public static final String ENGINE = "1";

    private Scorer() {}

    /** @param agreedDead a stone of each dead chain, or null to find them */
    public static Score score(FinalPosition end, @Nullable Collection<Point> agreedDead, Teire teire) {
        if (end.variant().counting() == Counting.NONE) {
            throw new IllegalArgumentException(end.variant().id() + " is not counted");
        }
        boolean byTerritory = end.variant().counting() == Counting.TERRITORY;
        boolean liftsNothing = end.variant().ending() == Ending.FINAL_PASSES_ALL_ALIVE;
        ChainBoard board = end.position().toBoard();
        ChainStatuses statuses = agreedDead != null
                ? agreed(board, agreedDead)
                : liftsNothing ? ChainStatuses.allAlive(board) : DeadStoneFinder.judge(board);
        Teire applied = byTerritory ? teire : Teire.NONE;
        if (agreedDead == null && applied == Teire.ALL) {
            Kos.leaveToTheirOwners(board, statuses);
        }
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        if (agreedDead == null && byTerritory && leaveDeadInSeki(sekis, statuses)) {
            sekis = new SekiAnalysis(board, statuses.deadStones());
        }
        OpenAreas open = new OpenAreas(sekis.living());
        PointSet unfinished = open.isUnfinished() ? open.points() : new PointSet(board.grid());
        PointSet openBorders = new PointSet(board.grid());
        openBorders.addAll(open.points());
        Sheet sheet = new Sheet(sekis, byTerritory);
        if (applied == Teire.FALSE_EYES) {
            sheet.leaveOut(FalseEyes.of(sekis));
        } else if (applied == Teire.ALL) {
            TeireFinder teireFinder =
                    new TeireFinder(sekis, unfinished, end.toPlay().stone());
            sheet.follow(teireFinder);
            openBorders.addAll(teireFinder.unsure());
        }
        if (agreedDead == null && !liftsNothing) {
            sheet.estimate(unfinished, open);
        }
        // Where nothing is lifted and the passes are final, the board as it stands is the result by rule.
        List<Doubt> doubts = liftsNothing && end.finished() ? List.of() : Doubts.of(sekis, statuses, openBorders);
        return sheet.total(end, applied, doubts, Groups.of(sekis, statuses));
    }

    private static ChainStatuses agreed(ChainBoard board, Collection<Point> points) {
        PointSet stones = new PointSet(board.grid());
        for (Point point : points) {
            if (!board.size().contains(point) || board.at(board.grid().index(point)) == ChainBoard.EMPTY) {
                throw new IllegalArgumentException("No stone at " + point);
            }
            stones.add(board.grid().index(point));
        }
        return ChainStatuses.agreed(board, stones);
    }

    private static boolean leaveDeadInSeki(SekiAnalysis sekis, ChainStatuses statuses) {
        boolean any = false;
        for (int stone : statuses.deadStones().toArray()) {
            if (sekis.isInSeki(stone)) {
                statuses.leaveInSeki(stone);
                any = true;
            }
        }
        return any;
    }
}
