package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The zeros that may follow the end of a tar or a gzip file. Anything else there is data that was not read. */
final class Padding {

    private static final byte[] ZEROS = new byte[1 << 13];

    private Padding() {}

    /** Reads a stream to its end. */
    static void require(InputStream rest) throws IOException {
        byte[] block = new byte[ZEROS.length];
        for (int read = rest.read(block); read >= 0; read = rest.read(block)) {
            UnpackBudget.stopIfInterrupted();
            if (!Arrays.equals(block, 0, read, ZEROS, 0, read)) {
                throw new DamagedArchiveException("data follows the end");
            }
        }
    }
}
