package org.goreferee.score;

import java.util.Arrays;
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
import org.jspecify.annotations.Nullable;

/** Scores a position in named steps. The same position and dead stones always give the same count. */
public final class Scorer {
    /** Changes whenever found dead stones or {@code teire=all} may come out differently. */
    public static final String ENGINE = "1";

    private final FinalPosition end;
    private final @Nullable Collection<Point> agreedDead;
    private final ChainBoard board;
    private final Teire teire;

    private Scorer(FinalPosition end, @Nullable Collection<Point> agreedDead, Teire teire) {
        this.end = end;
        this.agreedDead = agreedDead;
        this.teire = end.countsTerritory() ? teire : Teire.NONE;
        board = end.position().toBoard();
    }

    /** @param agreedDead a stone of each dead chain, or null to find them */
    public static Score score(FinalPosition end, @Nullable Collection<Point> agreedDead, Teire teire) {
        if (end.variant().counting() == Counting.NONE) {
            throw new IllegalArgumentException(end.variant() + " is not counted");
        }
        return new Scorer(end, agreedDead, teire).count();
    }

    private Score count() {
        ChainStatuses statuses = decideDeadStones();
        SekiAnalysis sekis = findSekis(statuses);
        OpenAreas open = new OpenAreas(sekis.living());
        ScoreSheet sheet = new ScoreSheet(sekis, end.countsTerritory());
        PointSet unsure = markTeire(sheet, sekis, open);
        estimateUnfinishedAreas(sheet, open);
        return sheet.total(end, teire, listDoubts(sekis, statuses, open, unsure), Groups.of(sekis, statuses));
    }

    private ChainStatuses decideDeadStones() {
        if (agreedDead != null) {
            return ChainStatuses.agreed(board, stonesAt(agreedDead));
        }
        if (end.liftsNothing()) {
            return ChainStatuses.allAlive(board);
        }
        ChainStatuses statuses = DeadStoneFinder.judge(board);
        if (teire == Teire.ALL) {
            Kos.leaveToTheirOwners(board, statuses);
        }
        return statuses;
    }

    /** Territory rules lift dead stones only from territory, so those that we found inside a seki stay. */
    private SekiAnalysis findSekis(ChainStatuses statuses) {
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        if (agreedDead != null || !end.countsTerritory()) {
            return sekis;
        }
        int[] staying = Arrays.stream(statuses.deadStones().toArray())
                .filter(sekis::isInSeki)
                .toArray();
        Arrays.stream(staying).forEach(statuses::leaveInSeki);
        return staying.length == 0 ? sekis : new SekiAnalysis(board, statuses.deadStones());
    }

    /** Takes out the points that their owner must fill, and returns the places where that could not be read out. */
    private PointSet markTeire(ScoreSheet sheet, SekiAnalysis sekis, OpenAreas open) {
        if (teire == Teire.ALL) {
            TeireFinder finder =
                    new TeireFinder(sekis, unfinished(open), end.toPlay().stone());
            sheet.follow(finder);
            return finder.unsure();
        }
        if (teire == Teire.FALSE_EYES) {
            sheet.leaveOut(FalseEyes.of(sekis));
        }
        return new PointSet(board.grid());
    }

    private void estimateUnfinishedAreas(ScoreSheet sheet, OpenAreas open) {
        if (agreedDead == null && !end.liftsNothing()) {
            sheet.estimate(unfinished(open), open);
        }
    }

    /** Where nothing is lifted and the passes are final, the board as it stands is the result by rule. */
    private List<Doubt> listDoubts(SekiAnalysis sekis, ChainStatuses statuses, OpenAreas open, PointSet unsure) {
        if (end.liftsNothing() && end.finished()) {
            return List.of();
        }
        unsure.addAll(open.points());
        return Doubts.of(sekis, statuses, unsure);
    }

    private PointSet unfinished(OpenAreas open) {
        return open.isUnfinished() ? open.points() : new PointSet(board.grid());
    }

    private PointSet stonesAt(Collection<Point> points) {
        PointSet stones = new PointSet(board.grid());
        for (Point point : points) {
            if (end.position().at(point) == null) {
                throw new IllegalArgumentException("No stone at " + point);
            }
            stones.add(board.grid().index(point));
        }
        return stones;
    }
}
