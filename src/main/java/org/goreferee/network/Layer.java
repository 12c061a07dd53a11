package org.goreferee.network;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** A matrix and its biases. It maps the channels of each point to new ones, and works on whole planes at a time. */
final class Layer {
    /** The inputs that one pass over a plane takes in. With more, the JIT no longer uses vector instructions. */
    private static final int INPUTS_AT_ONCE = 4;

    /** By output, and then by input. */
    private final float[][] weights;

    private final float[] biases;

    /** Takes its weights, and then its biases, from a buffer. */
    Layer(FloatBuffer source, int inputs, int outputs) {
        weights = new float[outputs][inputs];
        for (float[] row : weights) {
            source.get(row);
        }
        biases = new float[outputs];
        source.get(biases);
    }

    void apply(float[][] inputs, float[][] outputs) {
        for (int output = 0; output < biases.length; output++) {
            Arrays.fill(outputs[output], biases[output]);
        }
        addProducts(inputs, outputs);
    }

    /** Like {@link #apply}, but on top of what the outputs hold. */
    void add(float[][] inputs, float[][] outputs) {
        for (int output = 0; output < biases.length; output++) {
            float[] plane = outputs[output];
            float bias = biases[output];
            for (int place = 0; place < plane.length; place++) {
                plane[place] += bias;
            }
        }
        addProducts(inputs, outputs);
    }

    /** Replaces each negative value by 0. */
    static void rectify(float[][] planes, int count) {
        for (int channel = 0; channel < count; channel++) {
            float[] plane = planes[channel];
            for (int place = 0; place < plane.length; place++) {
                // The same as Math.max(0, value), without a branch.
                plane[place] = 0.5f * (plane[place] + Math.abs(plane[place]));
            }
        }
    }

    /** Like {@link #add}, without the biases. */
    void addProducts(float[][] inputs, float[][] outputs) {
        for (int first = 0; first < weights[0].length; first += INPUTS_AT_ONCE) {
            for (int output = 0; output < weights.length; output++) {
                addFour(inputs, weights[output], first, outputs[output]);
            }
        }
    }

    /** Nearly all the time goes here. Each point has a sum of its own, so vectors of any width give the same bits. */
    private static void addFour(float[][] inputs, float[] weights, int first, float[] sums) {
        float[] a = inputs[first];
        float[] b = inputs[first + 1];
        float[] c = inputs[first + 2];
        float[] d = inputs[first + 3];
        float ofA = weights[first];
        float ofB = weights[first + 1];
        float ofC = weights[first + 2];
        float ofD = weights[first + 3];
        for (int place = 0; place < sums.length; place++) {
            sums[place] += ofA * a[place] + ofB * b[place] + ofC * c[place] + ofD * d[place];
        }
    }
}
