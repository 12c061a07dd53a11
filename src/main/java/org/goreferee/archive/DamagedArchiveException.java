package org.goreferee.archive;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.goreferee.RefereeException.LimitExceeded;
import org.jspecify.annotations.Nullable;

/** The upload is damaged or cut short. Any other {@link IOException} from reading one comes from its sink. */
public final class DamagedArchiveException extends IOException {

    private static final long serialVersionUID = 1L;

    /** A call that reads the upload. */
    @FunctionalInterface
    interface Reading<T extends @Nullable Object> {
        T read() throws IOException;
    }

    DamagedArchiveException(String cause) {
        super(cause);
    }

    private DamagedArchiveException(Exception cause) {
        super(cause);
    }

    /** Reports any failure of a library as damage. On damaged data, libraries throw unchecked exceptions too. */
    static <T extends @Nullable Object> T onFailure(Reading<T> reading) throws DamagedArchiveException {
        try {
            return reading.read();
        } catch (DamagedArchiveException | LimitExceeded | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // An interrupt closes a file channel, and that is no damage.
            UnpackBudget.stopIfInterrupted();
            throw new DamagedArchiveException(e);
        }
    }
}
