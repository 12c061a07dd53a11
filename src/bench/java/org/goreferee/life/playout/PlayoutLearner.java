package org.goreferee.life.playout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Playout weights that start from nothing and follow the lessons' gradients, by AdaGrad. */
final class PlayoutLearner {
    private static final int LESSONS_PER_STEP = 8;
    private static final float RATE = 0.3f;
    // Keeps a feature that is seldom seen from taking a full step on its first noise.
    private static final float INERTIA = 4;
    private static final float LARGEST_LOG_ODDS = Byte.MAX_VALUE / Weights.STEPS_PER_UNIT;
    // A lesson with less error than this is mostly known, and is repeated only now and then.
    private static final double KNOWN = 0.02;
    private static final int ROUNDS_PER_REPEAT = 4;

    private final Weights weights = new Weights();
    private final float[] logOdds = new float[Features.COUNT];
    private final float[] squares = new float[Features.COUNT];
    private final float[] gradient = new float[Features.COUNT];
    private final Draws draws = new Draws();
    private final SeededRandom random = new SeededRandom(1);
    private final Random order = new Random(1);

    PlayoutLearner() {
        step();
    }

    Weights weights() {
        return weights;
    }

    /** Goes through the lessons once, and returns their mean error. */
    double round(List<PlayoutLesson> lessons) {
        List<PlayoutLesson> due = new ArrayList<>(lessons);
        due.removeIf(lesson -> lesson.error() < KNOWN && order.nextInt(ROUNDS_PER_REPEAT) > 0);
        Collections.shuffle(due, order);
        for (int i = 1; i <= due.size(); i++) {
            due.get(i - 1).teach(weights, random, draws, gradient);
            if (i % LESSONS_PER_STEP == 0 || i == due.size()) {
                step();
            }
        }
        return lessons.stream().mapToDouble(PlayoutLesson::error).average().orElse(0);
    }

    /** As {@link Weights} reads them. */
    byte[] bytes() {
        byte[] steps = new byte[Features.COUNT];
        for (int feature = 0; feature < steps.length; feature++) {
            steps[feature] = (byte) Math.round(logOdds[feature] * Weights.STEPS_PER_UNIT);
        }
        return steps;
    }

    private void step() {
        for (int feature = 0; feature < Features.COUNT; feature++) {
            if (gradient[feature] != 0 || weights.odds(feature) == 0) {
                squares[feature] += gradient[feature] * gradient[feature];
                float change = RATE * gradient[feature] / (float) Math.sqrt(INERTIA + squares[feature]);
                logOdds[feature] = Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, logOdds[feature] + change));
                weights.setLogOdds(feature, logOdds[feature]);
                gradient[feature] = 0;
            }
        }
    }
}
