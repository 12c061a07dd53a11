package org.goreferee.network;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.goreferee.BoardSize;

/**
 * One residual block. It narrows the trunk, mixes each point with eight others in a 3x3 convolution, shares the outcome
 * over chains, groups, spheres and the board, and adds all that back to the trunk.
 */
final class Block {
    static final int TRUNK = 48;
    static final int INNER = 32;

    /** The inner channels that are shared in each of the four ways. */
    private static final int SHARED = INNER / 4;

    /** The planes that the blocks work in, made once for a position. */
    static final class Workspace {
        final float[][] trunk;
        final float[][] narrowed;

        /** The convolution's outputs, and then their shared forms. */
        private final float[][] mixed;

        private final float[][] shifted;
        private final Pools pools;
        private final int width;

        Workspace(BoardSize size, Pools pools) {
            this.pools = pools;
            width = size.width();
            trunk = new float[TRUNK][size.area()];
            narrowed = new float[INNER][size.area()];
            mixed = new float[2 * INNER][size.area()];
            // The shared forms are written only after the convolution, which can use their planes until then.
            shifted = Arrays.copyOfRange(mixed, INNER, 2 * INNER);
        }
    }

    private final int dilation;
    private final Layer narrow;

    /** The convolution, as a layer for each of its nine points in reading order. */
    private final Layer[] taps = new Layer[9];

    private final Layer widen;

    /** @param dilation the distance between the points that the convolution reads */
    Block(FloatBuffer weights, int dilation) {
        this.dilation = dilation;
        narrow = new Layer(weights, TRUNK, INNER);
        for (int tap = 0; tap < taps.length; tap++) {
            taps[tap] = new Layer(weights, INNER, INNER);
        }
        widen = new Layer(weights, 2 * INNER, TRUNK);
    }

    void apply(Workspace work) {
        narrow.apply(work.trunk, work.narrowed);
        Layer.rectify(work.narrowed, INNER);
        convolve(work);
        Layer.rectify(work.mixed, INNER);
        share(work.mixed, work.pools);
        widen.add(work.mixed, work.trunk);
    }

    private void convolve(Workspace work) {
        for (int tap = 0; tap < taps.length; tap++) {
            for (int channel = 0; channel < INNER; channel++) {
                shift(
                        work.narrowed[channel],
                        work.shifted[channel],
                        work.width,
                        dilation * (tap % 3 - 1),
                        dilation * (tap / 3 - 1));
            }
            if (tap == 0) {
                taps[tap].apply(work.shifted, work.mixed);
            } else {
                taps[tap].addProducts(work.shifted, work.mixed);
            }
        }
    }

    /**
     * Gives each point the value that lies some way across and down from it, or 0 if that is off the board. The JIT
     * vectorises a loop only if all its arrays have one index, so the planes are moved rather than read at an offset.
     */
    private static void shift(float[] from, float[] to, int width, int across, int down) {
        int offset = down * width + across;
        int start = Math.min(to.length, Math.max(0, -offset));
        int end = Math.max(start, to.length - Math.max(0, offset));
        Arrays.fill(to, 0, start, 0);
        if (start < end) {
            System.arraycopy(from, start + offset, to, start, end - start);
        }
        Arrays.fill(to, end, to.length, 0);
        // These columns have been given values from the opposite edge.
        for (int line = 0; line < Math.min(width, Math.abs(across)); line++) {
            for (int place = across < 0 ? line : width - 1 - line; place < to.length; place += width) {
                to[place] = 0;
            }
        }
    }

    private static void share(float[][] mixed, Pools pools) {
        Pool[] bySet = {pools.chains(), pools.groups(), pools.spheres()};
        for (int channel = 0; channel < INNER; channel++) {
            if (channel / SHARED < bySet.length) {
                bySet[channel / SHARED].share(mixed[channel], mixed[INNER + channel]);
            } else {
                Arrays.fill(mixed[INNER + channel], mean(mixed[channel]));
            }
        }
    }

    private static float mean(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum / values.length;
    }
}
