package org.goreferee.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goreferee.archive.Archives.bzip2;
import static org.goreferee.archive.Archives.gzip;
import static org.goreferee.archive.Archives.jdkZip;
import static org.goreferee.archive.Archives.pipedZip;
import static org.goreferee.archive.Archives.tar;
import static org.goreferee.archive.Archives.unpack;
import static org.goreferee.archive.Archives.utf8;
import static org.goreferee.archive.Archives.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream.UnicodeExtraFieldPolicy;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.goreferee.archive.Archives.Unpacked;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnpackingTest {

    private static final String GAME = "(;GM[1];B[aa])";
    private static final String[] FOLDER = {
        "games/",
        "",
        "games/a.sgf",
        GAME,
        "__MACOSX/games/._a.sgf",
        "x",
        "games/._b.sgf",
        "x",
        "README.txt",
        "Games (2024); enjoy",
        "../B.SGF",
        "broken",
        "no-ending",
        GAME,
        "empty.sgf",
        ""
    };
    private static final ArchiveLimits SMALL = new ArchiveLimits(1000, 50, 100_000, 5);

    static List<byte[]> packedEveryWay(String... files) throws IOException {
        return List.of(
                zip(files),
                zip(zip -> zip.setMethod(ZipEntry.STORED), files),
                zip(zip -> zip.setUseZip64(Zip64Mode.Always), files),
                jdkZip(files),
                pipedZip(ZipMethod.STORED, files),
                pipedZip(ZipMethod.BZIP2, files),
                gzip(zip(files)),
                gzip(pipedZip(ZipMethod.STORED, files)),
                bzip2(tar("UTF-8", files)),
                tar("UTF-8", files),
                gzip(tar("UTF-8", files)));
    }

    @Test
    void everyKindOfArchiveGivesItsGamesAndCountsTheRest() throws IOException {
        for (byte[] archive : packedEveryWay(FOLDER)) {
            Unpacked unpacked = unpack(archive);
            assertThat(unpacked.lines())
                    .containsExactly("games/a.sgf: " + GAME, "../B.SGF: broken", "no-ending: " + GAME, "empty.sgf: ");
            assertThat(unpacked.skipped())
                    .containsExactly("games/", "__MACOSX/games/._a.sgf", "games/._b.sgf", "README.txt");
            assertThat(unpacked.complete()).isTrue();
        }
    }

    @Test
    void anEmptyArchiveIsComplete() throws IOException {
        for (byte[] archive : List.of(zip(), tar("UTF-8"))) {
            assertThat(unpack(archive)).isEqualTo(new Unpacked(List.of(), List.of(), null));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GBK,棋谱/对局.sgf",
        "Shift_JIS,本因坊戦.sgf",
        "EUC-KR,기보.sgf",
        "IBM437,Jürgen Müller - René Lefèvre.sgf",
        "IBM866,партия.sgf",
        "UTF-8,é😀.sgf"
    })
    void namesSurviveInAnyCharset(String charset, String name) throws IOException {
        assertThat(unpack(zip(zip -> zip.setEncoding(charset), name, GAME)).lines())
                .containsExactly(name + ": " + GAME);
        assertThat(unpack(tar(charset, name, GAME)).lines()).containsExactly(name + ": " + GAME);
    }

    @Test
    void aPaxNameMayBeInALegacyCharsetToo() throws IOException {
        String folder = "x".repeat(100) + "/";
        String archive = new String(tar("UTF-8", folder + "1234.sgf", GAME), StandardCharsets.ISO_8859_1);
        String gbk = new String("棋谱".getBytes(Charset.forName("GBK")), StandardCharsets.ISO_8859_1);
        byte[] renamed = archive.replace("/1234", "/" + gbk).getBytes(StandardCharsets.ISO_8859_1);
        assertThat(unpack(renamed).lines()).containsExactly(folder + "棋谱.sgf: " + GAME);
    }

    @Test
    void aTarHeaderIsNeverHeldAtAnyLength() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(archive)) {
            for (int commentLength : new int[] {100_000, 300_000}) {
                TarArchiveEntry entry = new TarArchiveEntry(commentLength + ".sgf");
                entry.addPaxHeader("comment", "x".repeat(commentLength));
                tar.putArchiveEntry(entry);
                tar.closeArchiveEntry();
            }
        }
        Unpacked unpacked = unpack(archive.toByteArray());
        assertThat(unpacked.lines()).containsExactly("100000.sgf: ");
        assertThat(unpacked.complete()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,true", "100,false"})
    void globalTarHeadersCannotPileUp(int count, boolean complete) throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(archive)) {
            for (int number = 0; number < count; number++) {
                TarArchiveEntry global = new TarArchiveEntry("global", TarArchiveEntry.LF_PAX_GLOBAL_EXTENDED_HEADER);
                global.addPaxHeader("comment" + number, "x");
                tar.putArchiveEntry(global);
                tar.putArchiveEntry(new TarArchiveEntry(number + ".sgf"));
                tar.closeArchiveEntry();
            }
        }
        Unpacked unpacked = unpack(archive.toByteArray());
        assertThat(unpacked.lines()).startsWith("0.sgf: ");
        assertThat(unpacked.complete()).isEqualTo(complete);
    }

    @Test
    void readingStopsWhenItsThreadIsInterrupted() throws IOException {
        for (byte[] archive : packedEveryWay("a.sgf", GAME, "b.sgf", GAME)) {
            assertThatThrownBy(() -> Archives.open(archive, SMALL)
                            .read(entry -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aZipsUnicodeCopyOfANameIsPreferred() throws IOException {
        byte[] archive = zip(
                zip -> {
                    zip.setEncoding("IBM437");
                    zip.setCreateUnicodeExtraFields(UnicodeExtraFieldPolicy.ALWAYS);
                },
                "棋.sgf",
                GAME);
        assertThat(unpack(archive).lines()).containsExactly("棋.sgf: " + GAME);
    }

    @Test
    void aDamagedEntryOfAZipCostsOneLine() throws IOException {
        for (int method : new int[] {ZipEntry.STORED, ZipEntry.DEFLATED}) {
            byte[] archive = zip(zip -> zip.setMethod(method), "a.sgf", GAME, "b.sgf", GAME);
            int secondHeader = new String(archive, StandardCharsets.ISO_8859_1).indexOf("PK\3\4", 1);
            archive[secondHeader - 6] ^= 0x55;
            Unpacked unpacked = unpack(archive);
            assertThat(unpacked.lines().get(0)).startsWith("a.sgf: The entry is damaged");
            assertThat(unpacked.lines().get(1)).isEqualTo("b.sgf: " + GAME);
            assertThat(unpacked.complete()).isTrue();
        }
    }

    @Test
    void zstandardIsRefusedWithOrWithoutADirectory() throws IOException {
        byte[] archive = zip("a.sgf", GAME);
        int directory = new String(archive, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        archive[8] = 93;
        archive[directory + 10] = 93;
        assertThat(unpack(archive).lines()).singleElement().asString().contains("method 93");
        assertThat(unpack(Arrays.copyOf(archive, directory)).complete()).isFalse();
    }

    @Test
    void anEncryptedEntrySaysSo() throws IOException {
        byte[] archive = zip("a.sgf", GAME);
        archive[6] |= 1;
        archive[Archives.indexOf(archive, "PK\1\2", 0) + 8] |= 1;
        assertThat(unpack(archive).lines()).singleElement().asString().contains("encrypted");
    }

    @Test
    void aCutArchiveGivesWhatItHasAndIsNotComplete() throws IOException {
        String noise = new BigInteger(2_000_000, new Random(1)).toString(16);
        String[] files = {"a.sgf", GAME, "b.sgf", noise};
        for (byte[] archive : packedEveryWay(files)) {
            Unpacked unpacked = unpack(Arrays.copyOf(archive, archive.length / 2));
            // Only the directory tells where piped bzip2 ends.
            if (!Arrays.equals(archive, pipedZip(ZipMethod.BZIP2, files))) {
                assertThat(unpacked.lines()).containsExactly("a.sgf: " + GAME);
            }
            assertThat(unpacked.stop()).isInstanceOf(DamagedArchiveException.class);
        }
    }

    @Test
    void aLargeEntryCostsOneLineAndABombStopsTheBatch() throws IOException {
        for (byte[] archive : packedEveryWay("a.sgf", "x".repeat(1001), "b.sgf", GAME, "c.sgf", "x".repeat(200_000))) {
            Unpacked unpacked = unpack(archive, SMALL);
            assertThat(unpacked.lines()).containsExactly("a.sgf: FILE_BYTES", "b.sgf: " + GAME);
            assertThat(unpacked.stop()).hasMessageContaining("batchUnpackedBytes");
        }
    }

    @Test
    void theLimitOnFilesIsExact() throws IOException {
        assertThat(unpack(utf8(GAME.repeat(5)), SMALL).complete()).isTrue();
        Unpacked six = unpack(utf8(GAME.repeat(6)), SMALL);
        assertThat(six.lines()).hasSize(5);
        assertThat(six.stop()).hasMessageContaining("batchFiles");
    }

    @Test
    void ndjsonIsNamedByLine() throws IOException {
        byte[] body = utf8("\uFEFF{\"a\":1}\r\n\r\n\n" + "x".repeat(1001) + "\nbroken\n{}");
        assertThat(unpack(body, SMALL).lines())
                .containsExactly("line 1: {\"a\":1}", "line 4: FILE_BYTES", "line 5: broken", "line 6: {}");
        assertThat(unpack("\uFEFF{}\n{}".getBytes(StandardCharsets.UTF_16LE)).lines())
                .containsExactly("line 1: {}", "line 2: {}");
    }

    @Test
    void aCollectionIsCutBetweenGamesOnly() throws IOException {
        String tricky = "(;C[)(;GM[1\\] :-(](;B[aa])(;GM[1]B[bb]))";
        List<String> lines = unpack(gzip(utf8((tricky + "\n").repeat(20_000)))).lines();
        assertThat(lines).hasSize(20_000).allMatch(line -> line.endsWith(": " + tricky));
    }

    @Test
    void oneBadGameOfACollectionCostsOneLine() throws IOException {
        String body = GAME + "(;GM[1];B[a" + GAME + "(;GM[1]C[" + "x".repeat(5000) + "])" + "(;GM[1]" + ";".repeat(60)
                + ")" + GAME;
        assertThat(unpack(utf8(body), new ArchiveLimits(1000, 50, 100_000, 10)).lines())
                .containsExactly(
                        "game 1: " + GAME,
                        "game 2: (;GM[1];B[a",
                        "game 3: " + GAME,
                        "game 4: FILE_BYTES",
                        "game 5: FILE_NODES",
                        "game 6: " + GAME);
    }

    @ParameterizedTest
    @CsvSource({"Shift_JIS", "UTF-16"})
    void theGamesOfACollectionKeepTheirCharset(String charset) throws IOException {
        byte[] body = "(;PB[評価代表])(;PB[評価代表])".getBytes(Charset.forName(charset));
        List<String> names = new ArrayList<>();
        Archives.open(body, SMALL)
                .read(entry -> names.add(
                        Checked.of(((Entry.Loaded) entry).bytes()).game().info().black()));
        assertThat(names).containsExactly("評価代表", "評価代表");
    }

    @Test
    void aBodyOfAnotherKindIsNamed() {
        assertThatThrownBy(() -> unpack(utf8("Rar!\32\7"))).hasMessageContaining("a RAR archive");
        assertThatThrownBy(() -> unpack(utf8("[{}]"))).hasMessageContaining("a JSON array");
        assertThatThrownBy(() -> unpack(new byte[0])).hasMessageContaining("empty");
    }

    @Property(tries = 1500, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyDamageEndsInAnAnswer(@ForAll Random random) throws IOException {
        List<byte[]> bodies = new ArrayList<>(packedEveryWay(FOLDER));
        bodies.add(utf8(GAME.repeat(200)));
        byte[] body = bodies.get(random.nextInt(bodies.size()));
        for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
            body[random.nextInt(body.length)] = (byte) (random.nextBoolean() ? random.nextInt() : 0xFF);
        }
        ArchiveLaws.fuzzerTestOneInput(body);
    }
}
