package org.goreferee.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.Random;
import org.goreferee.api.problem.ProblemException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 16 << 10, (16 << 10) + 1, 256 << 10, (256 << 10) + 1, 1 << 20})
    void givesBackWhatWasWrittenAndThenAllItsRoom(int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        Spools spools = new Spools(300 << 10, 2 << 20, folder);
        // Memory is left for only the first.
        for (Spool spool : new Spool[] {spools.open(), spools.open()}) {
            spool.write(bytes, 0, size / 2);
            spool.write(bytes, size / 2, size - size / 2);
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            spool.copyTo(copy);
            assertThat(copy.toByteArray()).isEqualTo(bytes);
            assertThat(spool.bytes()).isEqualTo(bytes);
            spool.discard();
            assertThatThrownBy(spool::bytes).isInstanceOf(ClosedChannelException.class);
        }
        assertThat(spools.memory().taken() + spools.disk().taken()).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void itsFileHasNoName() throws IOException {
        Spools spools = new Spools(0, 1 << 20, folder);
        Spool spool = spools.open();
        spool.write(new byte[100_000]);
        assertThat(spools.disk().taken()).isEqualTo(100_000);
        assertThat(folder).isEmptyDirectory();
        spool.discard();
    }

    @Test
    void aFullDiskIsBusy() {
        Spools spools = new Spools(0, 50_000, folder);
        assertThatThrownBy(() -> spools.open().write(new byte[50_001]))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        full -> assertThat(full.problem().status()).isEqualTo(503));
        assertThat(spools.disk().taken()).isZero();
    }
}
