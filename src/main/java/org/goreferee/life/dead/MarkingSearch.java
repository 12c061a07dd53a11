package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goreferee.life.shape.PointSet;

/** Climbs from the playouts' marking to the most plausible one, changing the status of one group at a time. */
final class MarkingSearch {
    private static final int MAX_MARKINGS = 120;
    private static final double WORTH_PLAYING = 0.004;
    private static final double WORTH_READING = 0.04;

    private record Weighed(PointSet dead, double plausibility) {}

    private final List<Weighed> weighed = new ArrayList<>();
    private final Set<Long> seen = new HashSet<>();
    private final Evidence evidence;
    private final boolean lacksDame;
    private Marking best;
    private double bestPlausibility = Double.NEGATIVE_INFINITY;

    MarkingSearch(Evidence evidence, Marking start, boolean lacksDame) {
        this.lacksDame = lacksDame;
        this.evidence = evidence;
        best = start;
        seen.add(Marking.key(start.dead()));
        weigh(start);
        Marking from;
        do {
            from = best;
            for (PointSet dead : from.alternatives(evidence.suspects())) {
                if (!isExhausted() && seen.add(Marking.key(dead))) {
                    weigh(new Marking(evidence.board(), dead));
                }
            }
        } while (best != from);
    }

    Marking best() {
        return best;
    }

    /** The probability that a stone has the other status than the one found. */
    double risk(int stone) {
        double all = 0;
        double differing = 0;
        for (Weighed marking : weighed) {
            double odds = StrictMath.exp(marking.plausibility() - bestPlausibility);
            all += odds;
            differing += marking.dead().contains(stone) == best.dead().contains(stone) ? 0 : odds;
        }
        return differing / all;
    }

    /** Has more playouts made where this search leaves any doubt. Returns whether it is worth searching again. */
    boolean playMore() {
        return evidence.playMore(stone -> risk(stone) > WORTH_PLAYING || evidence.mayBeRace(stone));
    }

    /** Has the fights read on whose outcome this search leaves in doubt. Returns whether it is worth searching again. */
    boolean readDeeper() {
        return evidence.readDeeper(stone -> risk(stone) > WORTH_READING);
    }

    /** Whether some markings had to be left untried. */
    boolean isExhausted() {
        return weighed.size() == MAX_MARKINGS;
    }

    private void weigh(Marking marking) {
        double plausibility = Clue.logOdds(marking, evidence, lacksDame);
        weighed.add(new Weighed(marking.dead(), plausibility));
        if (plausibility > bestPlausibility) {
            best = marking;
            bestPlausibility = plausibility;
        }
    }
}
