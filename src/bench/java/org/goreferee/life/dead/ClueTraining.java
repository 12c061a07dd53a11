package org.goreferee.life.dead;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.goreferee.life.RecordedGame;

/**
 * Prints new weights for {@link Clue}: those under which the markings that fit the records are likeliest. {@code
 * src/bench/train} runs it.
 */
public final class ClueTraining {
    private static final int CLUES = Clue.values().length;
    private static final int STEPS = 600;
    private static final double RATE = 0.2;

    /** Each weight is drawn towards 0 this strongly, so that a rare clue is not trusted too much. */
    private static final double SHRINKAGE = 0.3;

    /** About how often a record is wrong, and so fits a wrong marking. */
    private static final double NOISE = 0.003;

    private ClueTraining() {}

    public static void main(String[] folders) throws IOException {
        List<MarkingLesson> lessons = RecordedGame.forTraining(List.of(folders)).stream()
                .flatMap(game -> MarkingLesson.of(game).stream())
                .toList();
        double[] weights = fit(lessons);
        System.out.printf("%d lessons%n", lessons.size());
        for (Clue clue : Clue.values()) {
            System.out.printf("%s(%d),%n", clue, Math.round(100 * weights[clue.ordinal()]));
        }
    }

    /** Gradient ascent, in which each weight's step is scaled by its recent gradients (RMSProp) and falls to zero. */
    static double[] fit(List<MarkingLesson> lessons) {
        double[] weights = new double[CLUES];
        double[] squares = new double[CLUES];
        for (int step = 0; step < STEPS; step++) {
            double[] gradient =
                    Arrays.stream(weights).map(weight -> -SHRINKAGE * weight).toArray();
            lessons.forEach(lesson -> addGradient(lesson, weights, gradient));
            double rate = RATE * Math.pow(1 - (double) step / STEPS, 3);
            for (int i = 0; i < CLUES; i++) {
                squares[i] = 0.9 * squares[i] + 0.1 * gradient[i] * gradient[i];
                weights[i] += rate * gradient[i] / Math.sqrt(squares[i] + 1e-9);
            }
        }
        return weights;
    }

    /** The clues to be expected of a marking that fits, less those to be expected of any marking. */
    private static void addGradient(MarkingLesson lesson, double[] weights, double[] gradient) {
        List<MarkingLesson.Option> options = lesson.options();
        double[] logOdds =
                options.stream().mapToDouble(option -> option.logOdds(weights)).toArray();
        double highest = Arrays.stream(logOdds).max().orElseThrow();
        double[] any =
                Arrays.stream(logOdds).map(value -> Math.exp(value - highest)).toArray();
        double[] fitting = new double[any.length];
        Arrays.setAll(fitting, i -> any[i] * (options.get(i).fits() ? 1 : NOISE));
        double anySum = Arrays.stream(any).sum();
        double fittingSum = Arrays.stream(fitting).sum();
        for (int option = 0; option < any.length; option++) {
            double share = fitting[option] / fittingSum - any[option] / anySum;
            for (int i = 0; i < CLUES; i++) {
                gradient[i] += lesson.weight() * share * options.get(option).clues()[i];
            }
        }
    }
}
