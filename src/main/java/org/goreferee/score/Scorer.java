package org.goreferee.score;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant.Counting;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Orientation;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Doubts;
import org.goreferee.life.Groups;
import org.goreferee.life.Kos;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.Benson;
import org.goreferee.life.dead.DeadStoneFinder;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.FalseEyes;
import org.goreferee.life.teire.TeireFinder;
import org.jspecify.annotations.Nullable;

/**
 * Scores a position in named steps. The same position and dead stones always give the same count, however the board is
 * turned and whichever player has which colour.
 */
public final class Scorer {
    /** Changes whenever found dead stones or {@code teire=all} may come out differently. */
    public static final String ENGINE = "3";

    /** The memory that the deepest reading holds: at most 300,000 positions of about 130 bytes. Few counts need any. */
    public static final int READING_BYTES = 40 << 20;

    private static final int MAX_UNDECIDED_POINTS = 10;

    /** At the end of a game the network's lead is usually within this many points. */
    private static final int NETWORK_ERROR = 2;

    private final FinalPosition end;
    private final @Nullable Collection<Point> agreedDead;
    private final Teire teire;
    private final Orientation view;
    private final ChainBoard board;
    private final Outlook outlook;

    private Scorer(FinalPosition end, @Nullable Collection<Point> agreedDead, Teire teire) {
        this.end = end;
        this.agreedDead = agreedDead;
        this.teire = teire;
        view = Orientation.standard(end.position(), end.toPlay(), agreedDead == null ? List.of() : agreedDead);
        board = view.board(end.position());
        outlook = new Outlook(board, view.stone(end.toPlay()));
    }

    /** @param agreedDead a stone of each dead chain, or null to find them */
    public static Score score(FinalPosition end, @Nullable Collection<Point> agreedDead, Teire teire) {
        if (end.rules().counting() == Counting.NONE) {
            throw new IllegalArgumentException(end.rules().variant() + " is not counted");
        }
        return new Scorer(end, agreedDead, applicable(teire, end)).count();
    }

    /** By area a false eye is a point like any other, and the dame are played out only while play could go on. */
    private static Teire applicable(Teire asked, FinalPosition end) {
        boolean playsOutDame = asked == Teire.ALL && !end.stopped() && !end.liftsNothing();
        return end.countsTerritory() || playsOutDame ? asked : Teire.NONE;
    }

    private Score count() {
        ChainStatuses statuses = decideDeadStones();
        SekiAnalysis sekis = findSekis(statuses);
        OpenAreas open = new OpenAreas(sekis.living());
        ScoreSheet sheet = new ScoreSheet(end, view, sekis);
        PointSet unsure = teire == Teire.ALL ? playToTheEnd(sheet, sekis, open) : countAsItStands(sheet, sekis, open);
        estimateUnfinishedAreas(sheet, open);
        List<Doubt> doubts =
                isFinalByRule() ? List.of() : Doubts.of(sekis, unclearStones(statuses, open, unsure), unsure);
        boolean unfinished = !isFinalByRule() && isUnfinished(open);
        Leeway leeway = isFinalByRule() ? Leeway.NONE : findLeeway(sekis, statuses, open, unsure);
        Score score = sheet.total(
                teire, findContradictedMarks(statuses), doubts, leeway, unfinished, Groups.of(sekis, statuses, open));
        return teire == Teire.ALL && findsDeadStones() ? allowingForNetwork(score) : score;
    }

    /** Playing out closes the gaps in borders, so those alone do not make a game unfinished. Points that either player may still get do. */
    private boolean isUnfinished(OpenAreas open) {
        if (teire != Teire.ALL) {
            return !open.points().isEmpty();
        }
        return open.isUnfinished() || undecidedPoints(open) > MAX_UNDECIDED_POINTS;
    }

    private int undecidedPoints(OpenAreas open) {
        return (int) Arrays.stream(open.points().toArray())
                .filter(point -> outlook.likelyOwner(point) == ChainBoard.EMPTY)
                .count();
    }

    /** A count far from the network's lead has most likely misjudged a group, so the lead could be as the network has it. */
    private Score allowingForNetwork(Score score) {
        double areaLead = (view.swapsColors() ? -1 : 1) * outlook.areaLead();
        double difference =
                Estimator.leadOf(end, areaLead) - score.lead().decimal().doubleValue();
        int beyondError = (int) Math.max(0, Math.abs(difference) - NETWORK_ERROR);
        return score.withLeeway(score.leeway().atLeast(difference > 0 ? Color.BLACK : Color.WHITE, beyondError));
    }

    /** In an unfinished game, any group that is short of room may hang on who moves first. So may one with an open border in its room. */
    private PointSet unclearStones(ChainStatuses statuses, OpenAreas open, PointSet unsure) {
        PointSet unclear = statuses.doubtfulStones();
        if (findsDeadStones() && open.isUnfinished()) {
            unclear.addAll(Formations.of(board).confinedStones());
        } else if (findsDeadStones() && !unsure.isEmpty()) {
            unclear.addAll(Formations.of(board).confinedStonesAround(unsure));
        }
        return unclear;
    }

    private boolean findsDeadStones() {
        return agreedDead == null && !end.liftsNothing();
    }

    private Leeway findLeeway(SekiAnalysis sekis, ChainStatuses statuses, OpenAreas open, PointSet unsure) {
        Stakes stakes = new Stakes(sekis);
        stakes.addGroups(statuses.doubtfulStones());
        stakes.addKos(Kos.open(sekis));
        if (open.isUnfinished()) {
            // With so much still to play for, any point may change hands.
            stakes.addForBoth(2 * board.size().area());
        } else if (teire == Teire.ALL) {
            // Any count that was played out may be a point off, and one with a doubt two.
            stakes.addForBoth((unsure.isEmpty() ? 1 : 2) + undecidedPoints(open) / 2);
        } else {
            stakes.addForBoth(unsure.size());
        }
        return stakes.leeway(view);
    }

    private ChainStatuses decideDeadStones() {
        if (agreedDead != null) {
            return ChainStatuses.agreed(board, stonesAt(agreedDead));
        }
        if (end.liftsNothing()) {
            return ChainStatuses.allAlive(board);
        }
        ChainStatuses statuses = DeadStoneFinder.judge(board, outlook, teire == Teire.ALL);
        if (teire == Teire.ALL) {
            Kos.leaveToTheirOwners(board, statuses);
        }
        return statuses;
    }

    /**
     * Dead stones are lifted only from territory. So those that we found among the shared liberties of a seki stay on the
     * board, and so do those in its eyes, where these are nobody's territory.
     */
    private SekiAnalysis findSekis(ChainStatuses statuses) {
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        if (agreedDead != null) {
            return sekis;
        }
        int[] staying = Arrays.stream(statuses.deadStones().toArray())
                .filter(stone -> sekis.isSharedLiberty(stone)
                        || (sekis.isInSeki(stone) && end.rules().tax() != Tax.NONE))
                .toArray();
        Arrays.stream(staying).forEach(statuses::leaveInSeki);
        return staying.length == 0 ? sekis : new SekiAnalysis(board, statuses.deadStones());
    }

    /** Plays the dame and the defences that they force, and returns the places where that may have gone wrong. */
    private PointSet playToTheEnd(ScoreSheet sheet, SekiAnalysis sekis, OpenAreas open) {
        int toPlay = view.stone(end.toPlay());
        PointSet unfinished = unfinished(open);
        TeireFinder finder = new TeireFinder(sekis, open, toPlay, outlook);
        sheet.closeBorders(finder);
        if (end.countsTerritory()) {
            sheet.leaveOut(finder.teire());
        } else {
            sheet.playOut(new DameInTurn(sekis, finder, unfinished, toPlay));
        }
        PointSet unsure = end.countsTerritory()
                ? finder.risks().doubtfulByTerritory()
                : finder.risks().doubtfulByArea();
        // Playing out closes small gaps. The open areas of an unfinished game stay in doubt, and so does a territory
        // too wide for its wall.
        Arrays.stream(open.points().toArray())
                .filter(point -> unfinished.contains(point) || sekis.owner(point) != ChainBoard.EMPTY)
                .forEach(unsure::add);
        return unsure;
    }

    /** Returns the places where points can still be gained. By area that includes an odd number of dame, since one player gets the last. */
    private PointSet countAsItStands(ScoreSheet sheet, SekiAnalysis sekis, OpenAreas open) {
        if (teire == Teire.FALSE_EYES) {
            sheet.leaveOut(FalseEyes.of(sekis));
        }
        PointSet unsure = new PointSet(board.grid());
        unsure.addAll(open.points());
        if (!end.countsTerritory() && !end.stopped()) {
            PointSet dame = DameInTurn.openDame(sekis);
            if (dame.size() % 2 == 1) {
                unsure.addAll(dame);
            }
        }
        return unsure;
    }

    private void estimateUnfinishedAreas(ScoreSheet sheet, OpenAreas open) {
        if (findsDeadStones()) {
            sheet.estimate(unfinished(open), outlook);
        }
    }

    /** Where nothing is lifted and the passes are final, the board as it stands is the result. */
    private boolean isFinalByRule() {
        return end.liftsNothing() && end.stopped();
    }

    /** The agreed stones count even where Benson's proof says otherwise, but a server may want to ask again. */
    private PointSet findContradictedMarks(ChainStatuses statuses) {
        Grid grid = board.grid();
        PointSet contradicted = new PointSet(grid);
        if (agreedDead != null && !end.liftsNothing()) {
            byte[] proved = Benson.provedOwners(board);
            for (int point = grid.first(); point < grid.end(); point++) {
                if (ChainBoard.isStone(board.at(point))
                        && proved[point] != ChainBoard.EMPTY
                        && statuses.isDead(point) == (proved[point] == board.at(point))) {
                    contradicted.add(point);
                }
            }
        }
        return contradicted;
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
            stones.add(view.index(board.grid(), point));
        }
        return stones;
    }
}
