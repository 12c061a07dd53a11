package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.goreferee.life.dead.MarkingLesson.Option;

/** Fits a {@link MarkingModel} so that the markings which fit their records become likely, by the Adam method. */
final class MarkingLearner {
    private static final int ROUNDS = 20;
    private static final int LESSONS_PER_STEP = 64;
    private static final float RATE = 0.01f;
    private static final float WEIGHT_DECAY = 0.02f;
    private static final float FIRST_SPREAD = 0.1f;
    private static final float MEAN_MEMORY = 0.9f;
    private static final float SQUARE_MEMORY = 0.999f;

    private final float[] weights = new float[MarkingModel.WEIGHTS];
    private final float[] gradient = new float[weights.length];
    private final float[] means = new float[weights.length];
    private final float[] squares = new float[weights.length];
    private final MarkingModel model = new MarkingModel(weights);
    private int steps;

    private MarkingLearner() {}

    static float[] learn(List<MarkingLesson> lessons) {
        MarkingLearner learner = new MarkingLearner();
        Random random = new Random(1);
        for (int i = 0; i < learner.weights.length; i++) {
            learner.weights[i] = FIRST_SPREAD * (float) random.nextGaussian();
        }
        List<MarkingLesson> order = new ArrayList<>(lessons);
        int left = ROUNDS * order.size();
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(order, random);
            for (MarkingLesson lesson : order) {
                learner.study(lesson);
                if (--left % LESSONS_PER_STEP == 0) {
                    learner.step(RATE * left / (ROUNDS * order.size()));
                }
            }
        }
        return learner.weights;
    }

    /** How likely a model finds each option of a lesson. */
    static double[] probabilities(MarkingModel model, MarkingLesson lesson) {
        double[] values = new double[lesson.options().size()];
        for (int i = 0; i < values.length; i++) {
            Option option = lesson.options().get(i);
            for (int suspect = 0; suspect < option.dead().length; suspect++) {
                values[i] += model.value(option.features()[suspect], option.dead()[suspect]);
            }
        }
        double best = Arrays.stream(values).max().orElseThrow();
        double[] odds =
                Arrays.stream(values).map(value -> StrictMath.exp(value - best)).toArray();
        double all = Arrays.stream(odds).sum();
        return Arrays.stream(odds).map(one -> one / all).toArray();
    }

    /** A lesson that the model finds less likely than a wrong record counts for little. */
    private void study(MarkingLesson lesson) {
        double[] probabilities = probabilities(model, lesson);
        double fitting = Double.MIN_NORMAL;
        for (int i = 0; i < probabilities.length; i++) {
            fitting += lesson.options().get(i).fits() ? probabilities[i] : 0;
        }
        double weight = lesson.source().weight * fitting / (fitting + lesson.source().noise);
        for (int i = 0; i < probabilities.length; i++) {
            Option option = lesson.options().get(i);
            double slope = weight * ((option.fits() ? probabilities[i] / fitting : 0) - probabilities[i]);
            for (int suspect = 0; suspect < option.dead().length && Math.abs(slope) > 1e-4; suspect++) {
                raise(option.features()[suspect], option.dead()[suspect], (float) slope);
            }
        }
    }

    private void raise(float[] features, boolean isDead, float slope) {
        addToRow(MarkingModel.rowAt(isDead, 0), features, slope);
        for (int unit = 1; unit <= MarkingModel.HIDDEN; unit++) {
            float activation = model.row(features, isDead, unit);
            if (activation > 0) {
                int output = MarkingModel.outputAt(isDead, unit);
                gradient[output] += slope * activation;
                addToRow(MarkingModel.rowAt(isDead, unit), features, slope * weights[output]);
            }
        }
    }

    private void addToRow(int start, float[] features, float slope) {
        for (int i = 0; i < features.length; i++) {
            gradient[start + i] += slope * features[i];
        }
    }

    private void step(float rate) {
        double seen = 1 - StrictMath.pow(SQUARE_MEMORY, ++steps);
        for (int i = 0; i < weights.length; i++) {
            float slope = gradient[i] - WEIGHT_DECAY * weights[i];
            means[i] = MEAN_MEMORY * means[i] + (1 - MEAN_MEMORY) * slope;
            squares[i] = SQUARE_MEMORY * squares[i] + (1 - SQUARE_MEMORY) * slope * slope;
            weights[i] += (float) (rate * means[i] / (Math.sqrt(squares[i] / seen) + 1e-3));
            gradient[i] = 0;
        }
    }
}
