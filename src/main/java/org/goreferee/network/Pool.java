package org.goreferee.network;

import java.util.Arrays;

/**
 * A division of the board into sets of points that share what the network knows of them. With it an eye at one end of a
 * large group is known at the other in a single layer. Points are numbered in reading order.
 */
final class Pool {
    private final int[] firsts;
    private final float[] scales;

    /** @param firsts for each point, the first point of its set */
    Pool(int[] firsts) {
        this.firsts = firsts;
        int[] sizes = new int[firsts.length];
        for (int first : firsts) {
            sizes[first]++;
        }
        scales = new float[firsts.length];
        for (int place = 0; place < firsts.length; place++) {
            scales[place] = (float) (1 / Math.sqrt(sizes[firsts[place]]));
        }
    }

    int[] firsts() {
        return firsts;
    }

    /** Gives each point the sum over its set, divided by the square root of the set's size. */
    void share(float[] values, float[] shared) {
        Arrays.fill(shared, 0);
        for (int place = 0; place < firsts.length; place++) {
            shared[firsts[place]] += values[place];
        }
        // Backwards, so that a set's sum is replaced only when its first point is reached.
        for (int place = firsts.length - 1; place >= 0; place--) {
            shared[place] = shared[firsts[place]] * scales[place];
        }
    }
}
