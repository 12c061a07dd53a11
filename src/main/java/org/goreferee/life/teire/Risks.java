package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** The places where playing out may have gone otherwise than the players would have it, and how likely that is. */
public final class Risks {
    /** A count with more risk than this is not settled. */
    static final int MAX_RISK = 1000;

    private record Risk(RiskFactor factor, int[] points) {}

    private final Grid grid;
    private final List<Risk> risks = new ArrayList<>();

    Risks(Grid grid) {
        this.grid = grid;
    }

    /** Empty if the count can be trusted. */
    public PointSet doubtfulByTerritory() {
        return doubtful(MAX_RISK);
    }

    /**
     * Area counts move in steps of two, since a point that one player loses goes to the other. So half of the errors of
     * one point change nothing, and twice as many small risks can be borne.
     */
    public PointSet doubtfulByArea() {
        return doubtful(2 * MAX_RISK);
    }

    void add(RiskFactor factor, int... points) {
        risks.add(new Risk(factor, points));
    }

    /** How often each factor was met, by its ordinal. */
    int[] counts() {
        int[] counts = new int[RiskFactor.values().length];
        risks.forEach(risk -> counts[risk.factor().ordinal()]++);
        return counts;
    }

    /** The places of the greatest risks, as many as must be cleared up for the rest to be bearable. */
    private PointSet doubtful(int bearable) {
        List<Risk> smallestFirst = new ArrayList<>(risks);
        smallestFirst.sort(Comparator.comparingInt(risk -> risk.factor().weight));
        PointSet doubtful = new PointSet(grid);
        long sum = 0;
        for (Risk risk : smallestFirst) {
            sum += risk.factor().weight;
            if (sum > bearable || risk.factor().weight > MAX_RISK) {
                Arrays.stream(risk.points()).forEach(doubtful::add);
            }
        }
        return doubtful;
    }
}
