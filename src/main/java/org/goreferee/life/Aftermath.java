package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * Plays what a professional record leaves out: the players close the borders and fill the dame, and each answers the
 * threats that this makes. A defence on a dame is free; one inside territory costs a point.
 */
public final class Aftermath {
    private static final int LARGEST_CLUSTER = 120;

    private final Guard guard;
    private final Frontier frontier;
    private final Defences defences;
    private final PointSet defended;
    private final PointSet unsure;

    /** @param offLimits open areas to leave as they are */
    public Aftermath(Settlement settlement, PointSet offLimits, int toPlay) {
        guard = new Guard(settlement, offLimits);
        frontier = guard.frontier();
        defences = new Defences(guard);
        defended = new PointSet(guard.grid());
        unsure = new PointSet(guard.grid());
        guard.distrustDeepThreats(unsure);
        boolean answered = secure(toPlay);
        secure(ChainBoard.other(toPlay));
        fill(answered ? ChainBoard.other(toPlay) : toPlay);
        secure(ChainBoard.BLACK);
        secure(ChainBoard.WHITE);
        new Thrift(guard, defended).dropNeedlessDefences();
        if (!guard.isExhausted()) {
            new Invasions(guard, defended, unsure).forestall();
        }
        frontier.measure();
    }

    /** Whose territory a point is in the end, or {@link ChainBoard#EMPTY}. */
    public int owner(int index) {
        return frontier.owner(index);
    }

    /** The points of their own that the players had to fill. */
    public PointSet teire() {
        PointSet teire = new PointSet(guard.grid());
        Arrays.stream(defended.toArray())
                .filter(index -> guard.living(index) != ChainBoard.EMPTY)
                .forEach(teire::add);
        return teire;
    }

    /** The places where the count depends on who plays first, or on a fight too deep to trust. */
    public PointSet unsure() {
        return unsure;
    }

    /** Where it matters who starts, the players take turns at the clusters, the most valuable first. */
    private void fill(int first) {
        List<Cluster> clusters = new ArrayList<>();
        Weaknesses weaknesses = new Weaknesses(guard);
        for (int[] points : Clusters.of(guard, weaknesses)) {
            if (points.length <= LARGEST_CLUSTER && !guard.isExhausted()) {
                clusters.add(new DameSearch(guard, weaknesses, points).solve());
            }
            if (points.length > LARGEST_CLUSTER || guard.isExhausted()) {
                Arrays.stream(points).forEach(unsure::add);
            }
        }
        clusters.sort(Comparator.comparingInt(cluster -> -cluster.swing()));
        int toPlay = first;
        for (Cluster cluster : clusters) {
            Line line = toPlay == ChainBoard.BLACK ? cluster.blackFirst() : cluster.whiteFirst();
            if (cluster.swing() != 0) {
                Arrays.stream(cluster.points()).filter(frontier::isContested).forEach(unsure::add);
                toPlay = ChainBoard.other(toPlay);
            }
            line.turns().forEach(this::commit);
        }
    }

    /** Answers every threat against a player, and returns whether that took a move. */
    private boolean secure(int stone) {
        int before = guard.moveCount();
        for (int chain = guard.endangeredAnywhere(stone); chain != Grid.NONE; chain = guard.endangeredAnywhere(stone)) {
            List<Turn> turns = defences.of(chain, chain, 2);
            if (turns.isEmpty()) {
                guard.giveUpOn(chain);
                unsure.addChain(guard.board(), chain);
            } else {
                commit(turns.get(0));
            }
        }
        return guard.moveCount() > before;
    }

    private void commit(Turn turn) {
        for (int index : turn.points()) {
            frontier.measure();
            boolean inTerritory = frontier.owner(index) == turn.stone();
            if (guard.place(index, turn.stone()) && inTerritory) {
                defended.add(index);
            }
        }
    }
}
