package org.goreferee.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.goreferee.archive.Archives;
import org.goreferee.archive.Entry;
import org.goreferee.archive.Modified;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipDestinationTest {

    private static final LocalDateTime NOON_IN_TOKYO = LocalDateTime.parse("2016-03-13T12:30:08");
    private static final Instant EXACT = Instant.parse("2016-03-13T03:30:08Z");

    /** New York's clocks skipped this time. */
    private static final LocalDateTime SKIPPED_HOUR = LocalDateTime.parse("2016-03-13T02:30:00");

    private static byte[] zipOf(List<Modified> times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (HeldMemory held = new HeldMemory()) {
            ZipDestination zip = new ZipDestination(bytes, held);
            for (int number = 0; number < times.size(); number++) {
                zip.write("棋譜/" + number + ".sgf", times.get(number), content -> content.write(Archives.utf8("(;)")));
            }
            zip.finish();
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Asia/Tokyo", "America/New_York"})
    void timesAreWrittenAndReadTheSameInEveryZone(String zone) throws IOException {
        List<Modified> times =
                List.of(new Modified(NOON_IN_TOKYO, EXACT), new Modified(SKIPPED_HOUR, null), Modified.UNKNOWN);
        byte[] writtenHere = zipOf(times);
        TimeZone before = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        try {
            List<Modified> read = new ArrayList<>();
            Archives.open(writtenHere, Archives.LIMITS).read(entry -> read.add(((Entry.File) entry).modified()));
            assertThat(read).isEqualTo(times);
            assertThat(zipOf(times)).isEqualTo(writtenHere);
        } finally {
            TimeZone.setDefault(before);
        }
    }

    @Test
    void aZipOpensWithMoreFilesThanSixteenBitsCount(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("cleaned.zip"), zipOf(Collections.nCopies(66_000, new Modified(NOON_IN_TOKYO, EXACT))));
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry last = zip.getEntry("棋譜/65999.sgf");
            assertThat(zip.size()).isEqualTo(66_000);
            assertThat(zip.getInputStream(last)).hasContent("(;)");
            assertThat(last.getLastModifiedTime().toInstant()).isEqualTo(EXACT);
        }
    }
}
