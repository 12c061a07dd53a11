package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;

/**
 * Some markings of one final position, of which the model should prefer those that fit the record. No stone needs a label:
 * a marking fits if it gives the recorded result.
 */
record MarkingLesson(List<Option> options, Source source) {
    private static final int MAX_OPTIONS = 60;
    private static final int STEPS = 3;
    private static final int STEPS_IN_A_FIGHT = 8;

    /** Where a lesson comes from, how much it counts, and about how often a wrong marking fits such a record. */
    enum Source {
        TEST_POSITION(3, 0),
        COUNTED_GAME(1, 0.002f),
        PROFESSIONAL_GAME(0.3f, 0.05f);

        final float weight;
        final float noise;

        Source(float weight, float noise) {
            this.weight = weight;
            this.noise = noise;
        }
    }

    /** The features and the status of each suspect under one marking. */
    record Option(float[][] features, boolean[] dead, boolean fits) {}

    private record Tried(Marking marking, double error, int order) {}

    /**
     * The lesson from all the playouts and a quick reading, and another if the shipped model would have it read deeper.
     *
     * @param error how far a marking is from the record; 0 if it fits
     */
    static List<MarkingLesson> of(ChainBoard board, ToDoubleFunction<SekiAnalysis> error, Source source) {
        Evidence evidence = new Evidence(board);
        if (evidence.suspects().stream().allMatch(Suspect::isCleared)) {
            return List.of();
        }
        evidence.playMore(stone -> true);
        MarkingLesson first = of(evidence, error, source);
        if (!first.teaches()) {
            return List.of();
        }
        boolean hasMore = new MarkingSearch(evidence, new Marking(board, evidence.likelyDead())).readDeeper();
        return hasMore
                ? Stream.of(first, of(evidence, error, source))
                        .filter(MarkingLesson::teaches)
                        .toList()
                : List.of(first);
    }

    /**
     * Starts from the playouts' marking, and adds the alternatives to whichever is nearest the truth.
     */
    private static MarkingLesson of(Evidence evidence, ToDoubleFunction<SekiAnalysis> error, Source source) {
        ChainBoard board = evidence.board();
        Marking start = new Marking(board, evidence.likelyDead());
        List<Tried> tried = new ArrayList<>(List.of(new Tried(start, error.applyAsDouble(start.sekis()), 0)));
        Set<Long> seen = new HashSet<>(Set.of(Marking.key(start.dead())));
        PriorityQueue<Tried> next =
                new PriorityQueue<>(Comparator.comparingDouble(Tried::error).thenComparingInt(Tried::order));
        if (!start.open().isUnfinished()) {
            next.addAll(tried);
        }
        for (int step = steps(evidence, tried.get(0));
                step > 0 && !next.isEmpty() && tried.size() < MAX_OPTIONS;
                step--) {
            for (PointSet dead : next.remove().marking().alternatives(evidence.suspects())) {
                if (seen.add(Marking.key(dead))) {
                    Marking marking = new Marking(board, dead);
                    Tried alternative = new Tried(marking, error.applyAsDouble(marking.sekis()), tried.size());
                    tried.add(alternative);
                    next.add(alternative);
                }
            }
        }
        return new MarkingLesson(
                tried.stream().map(one -> option(one, evidence)).toList(), source);
    }

    /** Whether there is anything to prefer. */
    private boolean teaches() {
        return options.stream().anyMatch(Option::fits) && !options.stream().allMatch(Option::fits);
    }

    private static int steps(Evidence evidence, Tried start) {
        if (evidence.suspects().stream().anyMatch(suspect -> suspect.dissent() > 0.1 && suspect.stones().length > 2)) {
            return STEPS_IN_A_FIGHT;
        }
        return start.error() == 0 ? 1 : STEPS;
    }

    private static Option option(Tried tried, Evidence evidence) {
        List<Suspect> suspects = evidence.suspects();
        float[][] features = new float[suspects.size()][];
        boolean[] dead = new boolean[suspects.size()];
        for (int i = 0; i < dead.length; i++) {
            features[i] = MarkingFeatures.of(suspects.get(i), tried.marking(), evidence.dame());
            dead[i] = tried.marking().dead().contains(suspects.get(i).head());
        }
        return new Option(features, dead, tried.error() == 0);
    }
}
