package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;

/**
 * Plays what a professional record leaves out: the players close the borders and fill the dame, and each answers the
 * threats that this makes. A defence on a dame is free; one inside territory costs a point.
 */
public final class TeireFinder {
    private static final int MAX_CLUSTER_SIZE = 120;

    private final EndgameBoard endgame;
    private final ContestedPoints contestedPoints;
    private final Defences defences;
    private final PointSet defended;
    private final PointSet unsure;

    /** @param offLimits open areas to leave as they are */
    public TeireFinder(SekiAnalysis sekis, PointSet offLimits, int toPlay) {
        endgame = new EndgameBoard(sekis, offLimits);
        contestedPoints = endgame.contestedPoints();
        defences = new Defences(endgame);
        defended = new PointSet(endgame.grid());
        unsure = new PointSet(endgame.grid());
        endgame.distrustDeepThreats(unsure);
        boolean answered = secure(toPlay);
        secure(ChainBoard.other(toPlay));
        fill(answered ? ChainBoard.other(toPlay) : toPlay);
        secure(ChainBoard.BLACK);
        secure(ChainBoard.WHITE);
        new DefencePruner(endgame, defended).dropNeedlessDefences();
        if (!endgame.isExhausted()) {
            new Invasions(endgame, defended, unsure).forestall();
        }
        contestedPoints.measure();
    }

    /** Whose territory a point is in the end, or {@link ChainBoard#EMPTY}. */
    public int owner(int point) {
        return contestedPoints.owner(point);
    }

    /** The points of their own that the players had to fill. */
    public PointSet teire() {
        PointSet teire = new PointSet(endgame.grid());
        Arrays.stream(defended.toArray())
                .filter(point -> endgame.living(point) != ChainBoard.EMPTY)
                .forEach(teire::add);
        return teire;
    }

    /** The places where the count depends on who plays first, or on a fight too deep to trust. */
    public PointSet unsure() {
        return unsure;
    }

    /** Where it matters who starts, the players take turns at the clusters, the most valuable first. */
    private void fill(int first) {
        List<SolvedCluster> clusters = new ArrayList<>();
        WeakChains weakChains = new WeakChains(endgame);
        for (int[] points : Clusters.of(endgame, weakChains)) {
            if (points.length <= MAX_CLUSTER_SIZE && !endgame.isExhausted()) {
                clusters.add(new DameSearch(endgame, weakChains, points).solve());
            }
            if (points.length > MAX_CLUSTER_SIZE || endgame.isExhausted()) {
                Arrays.stream(points).forEach(unsure::add);
            }
        }
        clusters.sort(Comparator.comparingInt(cluster -> -cluster.swing()));
        int toPlay = first;
        for (SolvedCluster cluster : clusters) {
            FillSequence line = toPlay == ChainBoard.BLACK ? cluster.blackFirst() : cluster.whiteFirst();
            if (cluster.swing() != 0) {
                Arrays.stream(cluster.points())
                        .filter(contestedPoints::isContested)
                        .forEach(unsure::add);
                toPlay = ChainBoard.other(toPlay);
            }
            line.turns().forEach(this::commit);
        }
    }

    /** Answers every threat against a player, and returns whether that took a move. */
    private boolean secure(int color) {
        int before = endgame.moveCount();
        for (int chain = endgame.endangeredAnywhere(color);
                chain != Grid.NONE;
                chain = endgame.endangeredAnywhere(color)) {
            List<Turn> turns = defences.of(chain, chain, 2);
            if (turns.isEmpty()) {
                endgame.giveUpOn(chain);
                unsure.addChain(endgame.board(), chain);
            } else {
                commit(turns.get(0));
            }
        }
        return endgame.moveCount() > before;
    }

    private void commit(Turn turn) {
        for (int point : turn.points()) {
            contestedPoints.measure();
            boolean inTerritory = contestedPoints.owner(point) == turn.color();
            if (endgame.place(point, turn.color()) && inTerritory) {
                defended.add(point);
            }
        }
    }
}
