package org.goreferee.life.playout;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The learned odds of each playout feature. On disk each is one signed byte: its logarithm in sixteenths. */
public final class Weights {
    static final float STEPS_PER_UNIT = 16;

    private static final String RESOURCE = "/life/playout-weights.bin";

    /** The weights that the service uses. */
    public static final Weights SHIPPED = load();

    private final float[] odds = new float[Features.COUNT];

    float odds(int feature) {
        return odds[feature];
    }

    /** StrictMath, so that every machine draws the same moves. */
    void setLogOdds(int feature, float logOdds) {
        odds[feature] = (float) StrictMath.exp(logOdds);
    }

    private static Weights load() {
        try (InputStream in = Weights.class.getResourceAsStream(RESOURCE)) {
            byte[] steps = in == null ? new byte[0] : in.readAllBytes();
            if (steps.length != Features.COUNT) {
                throw new IllegalStateException(RESOURCE + " must hold " + Features.COUNT + " weights");
            }
            Weights weights = new Weights();
            for (int feature = 0; feature < steps.length; feature++) {
                weights.setLogOdds(feature, steps[feature] / STEPS_PER_UNIT);
            }
            return weights;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
