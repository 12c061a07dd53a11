package org.goreferee.life.dead;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * Says how plausible a marking is as the end of a game, in log-odds. That is a sum over the suspects, each valued by a
 * network with one hidden layer: one network for the dead and one for the living.
 */
final class MarkingModel {
    static final int HIDDEN = 16;
    /** A network is a row of weights for the direct path, one for each hidden unit, and the hidden units' outputs. */
    private static final int PER_NETWORK = (1 + HIDDEN) * MarkingFeatures.COUNT + HIDDEN;

    static final int WEIGHTS = 2 * PER_NETWORK;

    private static final String RESOURCE = "/life/marking-weights.bin";

    static final MarkingModel SHIPPED = load();

    private final float[] weights;

    MarkingModel(float[] weights) {
        this.weights = weights;
    }

    float plausibility(Marking marking, Evidence evidence) {
        float sum = 0;
        for (Suspect suspect : evidence.suspects()) {
            sum += value(
                    MarkingFeatures.of(suspect, marking, evidence.dame()),
                    marking.dead().contains(suspect.head()));
        }
        return sum;
    }

    float value(float[] features, boolean isDead) {
        float value = row(features, isDead, 0);
        for (int unit = 1; unit <= HIDDEN; unit++) {
            value += weights[outputAt(isDead, unit)] * Math.max(0, row(features, isDead, unit));
        }
        return value;
    }

    /** Row 0 is the direct path, and the others are the hidden units before they are cut off at 0. */
    float row(float[] features, boolean isDead, int row) {
        int start = rowAt(isDead, row);
        float sum = 0;
        for (int i = 0; i < features.length; i++) {
            sum += weights[start + i] * features[i];
        }
        return sum;
    }

    static int rowAt(boolean isDead, int row) {
        return (isDead ? PER_NETWORK : 0) + row * MarkingFeatures.COUNT;
    }

    static int outputAt(boolean isDead, int unit) {
        return rowAt(isDead, 1 + HIDDEN) + unit - 1;
    }

    private static MarkingModel load() {
        try (InputStream in = MarkingModel.class.getResourceAsStream(RESOURCE)) {
            byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
            if (bytes.length != Float.BYTES * WEIGHTS) {
                throw new IllegalStateException(RESOURCE + " must hold " + WEIGHTS + " weights");
            }
            float[] weights = new float[WEIGHTS];
            ByteBuffer.wrap(bytes).asFloatBuffer().get(weights);
            return new MarkingModel(weights);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
