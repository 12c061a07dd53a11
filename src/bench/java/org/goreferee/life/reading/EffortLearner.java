package org.goreferee.life.reading;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.goreferee.life.reading.EffortLessons.Lesson;

/** Fits the weights of an {@link EffortModel} to the squared error, by gradient descent with AdaGrad's rate for each row. */
final class EffortLearner {
    private static final int HIDDEN = EffortModel.HIDDEN;
    private static final int EPOCHS = 6;
    private static final float RATE = 0.5f;
    private static final float FIRST_STEP_DAMPING = 100;
    private static final float LARGEST_WEIGHT = (float) Byte.MAX_VALUE / EffortModel.SCALE;

    private final float[][] rows = new float[FightFeatures.COUNT + EffortModel.OUTPUTS][HIDDEN];
    private final float[] squaredSteps = new float[rows.length];
    private final float[] hidden = new float[HIDDEN];
    private final float[] active = new float[HIDDEN];
    private final float[] blame = new float[HIDDEN];
    private final Random random;

    EffortLearner(Random random) {
        this.random = random;
        for (int row = 0; row < rows.length; row++) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                rows[row][unit] = (float) random.nextGaussian() * (row < FightFeatures.COUNT ? 0.05f : 0.5f);
            }
        }
    }

    /** Returns the mean squared error of the last pass. */
    double fit(List<Lesson> lessons) {
        Arrays.fill(squaredSteps, FIRST_STEP_DAMPING);
        double error = 0;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(lessons, random);
            error = 0;
            for (Lesson lesson : lessons) {
                error += learn(lesson);
            }
        }
        return error / (2 * lessons.size());
    }

    byte[] weights() {
        byte[] weights = new byte[rows.length * HIDDEN];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (byte) Math.round(rows[i / HIDDEN][i % HIDDEN] * EffortModel.SCALE);
        }
        return weights;
    }

    private float learn(Lesson lesson) {
        Arrays.fill(hidden, 0);
        Arrays.fill(blame, 0);
        for (int feature : lesson.features()) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                hidden[unit] += rows[feature][unit];
            }
        }
        for (int unit = 0; unit < HIDDEN; unit++) {
            active[unit] = Math.max(0, hidden[unit]);
        }
        int first = FightFeatures.COUNT + (lesson.attackerMoves() ? 0 : 2);
        float error = learnOutput(first, lesson.logToWin()) + learnOutput(first + 1, lesson.logToLose());
        float squaredBlame = squaredLength(blame);
        for (int feature : lesson.features()) {
            step(feature, blame, 1, squaredBlame);
        }
        return error;
    }

    private float learnOutput(int row, float wanted) {
        float miss = wanted - EffortModel.MIDDLE_LOG;
        for (int unit = 0; unit < HIDDEN; unit++) {
            miss -= rows[row][unit] * active[unit];
        }
        for (int unit = 0; unit < HIDDEN; unit++) {
            blame[unit] += active[unit] > 0 ? miss * rows[row][unit] : 0;
        }
        step(row, active, miss, squaredLength(active));
        return miss * miss;
    }

    /** A weight stays within what its byte can hold. */
    private void step(int row, float[] direction, float size, float squaredLength) {
        squaredSteps[row] += size * size * squaredLength;
        float rate = RATE * size / (float) Math.sqrt(squaredSteps[row]);
        for (int unit = 0; unit < HIDDEN; unit++) {
            float weight = rows[row][unit] + rate * direction[unit];
            rows[row][unit] =
                    weight > LARGEST_WEIGHT ? LARGEST_WEIGHT : weight < -LARGEST_WEIGHT ? -LARGEST_WEIGHT : weight;
        }
    }

    private static float squaredLength(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value * value;
        }
        return sum;
    }
}
