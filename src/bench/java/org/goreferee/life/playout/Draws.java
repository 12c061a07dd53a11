package org.goreferee.life.playout;

import java.util.Arrays;

/** Notes the draws of playouts: for each, where it was and how each feature moved the log-odds of what was chosen. */
final class Draws implements Policy.Observer {
    private int[] places = new int[1024];
    private int[] features = new int[places.length * Features.PER_MOVE];
    private float[] slopes = new float[places.length];
    private int size;

    @Override
    public void drew(int near, int[] optionFeatures, float[] odds, int options, int chosen) {
        float total = 1;
        for (int option = 0; option < options; option++) {
            total += odds[option];
        }
        if (size + options > places.length) {
            places = Arrays.copyOf(places, 2 * places.length);
            features = Arrays.copyOf(features, 2 * features.length);
            slopes = Arrays.copyOf(slopes, 2 * slopes.length);
        }
        System.arraycopy(optionFeatures, 0, features, size * Features.PER_MOVE, options * Features.PER_MOVE);
        for (int option = 0; option < options; option++) {
            places[size] = near;
            slopes[size++] = (option == chosen ? 1 : 0) - odds[option] / total;
        }
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Adds the draws of one playout to a gradient, each by how well the playout ended around its place. */
    void credit(int from, int to, float[] merit, float[] gradient) {
        for (int i = from; i < to; i++) {
            float step = merit[places[i]] * slopes[i];
            for (int feature = 0; feature < Features.PER_MOVE && step != 0; feature++) {
                gradient[features[i * Features.PER_MOVE + feature]] += step;
            }
        }
    }
}
