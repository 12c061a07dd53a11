package org.goreferee.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goreferee.archive.Archives.utf8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipDestinationTest {

    private static final Instant MODIFIED = Instant.parse("2016-03-15T12:30:08Z");

    /** The JDK reads it by its directory, and as a stream, which checks every length and checksum. */
    @ParameterizedTest
    @ValueSource(ints = {1, 66_000})
    void aZipOpensWithOrWithoutZip64(int files, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("cleaned.zip");
        Spool directory = new Spools(0, Long.MAX_VALUE, folder).open();
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            ZipDestination zip = new ZipDestination(out, directory);
            assertThatThrownBy(() -> zip.write("cut.pdf", Instant.EPOCH, content -> {
                        content.write(utf8("%PDF"));
                        throw new IOException("cut");
                    }))
                    .hasMessage("cut");
            for (int number = 1; number <= files; number++) {
                String name = "棋譜/" + number;
                zip.prepare(name, MODIFIED, content -> content.write(utf8(name)))
                        .deliver();
            }
            zip.finish();
        }
        directory.discard();

        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry last = zip.getEntry("棋譜/" + files);
            assertThat(zip.size()).isEqualTo(files + 1);
            assertThat(zip.getInputStream(last)).hasBinaryContent(utf8(last.getName()));
            assertThat(last.getLastModifiedTime().toInstant()).isEqualTo(MODIFIED);
            assertThat(zip.getInputStream(zip.getEntry("cut.pdf"))).hasContent("%PDF");
        }
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("cut.pdf");
            assertThat(zip.getNextEntry().getName()).isEqualTo("棋譜/1");
            assertThat(zip.readAllBytes()).isEqualTo(utf8("棋譜/1"));
        }
    }
}
