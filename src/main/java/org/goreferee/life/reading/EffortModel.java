package org.goreferee.life.reading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.goreferee.life.fight.Effort;
import org.goreferee.life.fight.FightState;

/**
 * Guesses how large a proof of death and a proof of life would be. It is a network with one hidden layer, learned from fights
 * that the search has solved. It only steers the search: in a full search a wrong guess costs time, and cannot change the verdict.
 *
 * <p>On disk it is a row of {@link #HIDDEN} signed bytes for each of the {@link FightFeatures}, and then one for each output.
 */
final class EffortModel {
    static final int HIDDEN = 32;

    /** The logarithms of the efforts to win and to lose, with the attacker to move, and then with the defender to move. */
    static final int OUTPUTS = 4;

    /** A weight of 1 is stored as this. */
    static final int SCALE = 32;

    /** An output of 0 stands for a proof of 2 to the power of this many positions. */
    static final int MIDDLE_LOG = 8;

    private static final String RESOURCE = "/life/effort-weights.bin";

    // Four hidden sums of 16 bits share a long, so that one addition serves all four. Each starts at half of its range.
    private static final int LANES = 4;
    private static final int WORDS = HIDDEN / LANES;
    private static final int LANE_ZERO = 0x8000;
    private static final long ALL_LANES_ZERO = 0x8000_8000_8000_8000L;

    /** The effort of a proof of one position. It is above 1 so that small guesses can differ by a little. */
    static final int PER_POSITION = 16;

    private static final int STEPS_PER_DOUBLING = 8;
    private static final long[] EFFORTS = IntStream.rangeClosed(0, 24 * STEPS_PER_DOUBLING)
            .mapToLong(step -> (long) (PER_POSITION * StrictMath.pow(2, (double) step / STEPS_PER_DOUBLING)))
            .toArray();

    private final long[] inputs = new long[FightFeatures.COUNT * WORDS];
    private final byte[] outputs;

    /** Loads the weights when the first group is read. */
    static final class Shipped {
        static final EffortModel MODEL = load();

        private Shipped() {}
    }

    EffortModel(byte[] weights) {
        if (weights.length != (FightFeatures.COUNT + OUTPUTS) * HIDDEN) {
            throw new IllegalArgumentException("These weights were learned for other features");
        }
        for (int i = 0; i < FightFeatures.COUNT * HIDDEN; i++) {
            inputs[i / LANES] += (long) weights[i] << (Short.SIZE * (i % LANES));
        }
        outputs = Arrays.copyOfRange(weights, FightFeatures.COUNT * HIDDEN, weights.length);
    }

    Effort guess(FightState state, FightFeatures features) {
        int row = state.attackerMoves() ? 0 : 2 * HIDDEN;
        int toWin = 0;
        int toLose = 0;
        for (int word = 0; word < WORDS; word++) {
            long sums = ALL_LANES_ZERO;
            for (int i = 0; i < features.size(); i++) {
                sums += inputs[features.get(i) * WORDS + word];
            }
            for (int lane = 0; lane < LANES; lane++) {
                int active = Math.max(0, (char) (sums >>> (Short.SIZE * lane)) - LANE_ZERO);
                toWin += active * outputs[row + word * LANES + lane];
                toLose += active * outputs[row + HIDDEN + word * LANES + lane];
            }
        }
        return Effort.guessed(effortOf(toWin), effortOf(toLose));
    }

    private static long effortOf(int output) {
        int step = MIDDLE_LOG * STEPS_PER_DOUBLING + output * STEPS_PER_DOUBLING / (SCALE * SCALE);
        return EFFORTS[Math.max(0, Math.min(step, EFFORTS.length - 1))];
    }

    private static EffortModel load() {
        try (InputStream in = EffortModel.class.getResourceAsStream(RESOURCE)) {
            return new EffortModel(Objects.requireNonNull(in, RESOURCE).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
