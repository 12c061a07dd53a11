package org.goreferee.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goreferee.archive.Archives.gzip;
import static org.goreferee.archive.Archives.indexOf;
import static org.goreferee.archive.Archives.join;
import static org.goreferee.archive.Archives.pipedZip;
import static org.goreferee.archive.Archives.tar;
import static org.goreferee.archive.Archives.unpack;
import static org.goreferee.archive.Archives.utf8;
import static org.goreferee.archive.Archives.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.goreferee.archive.Archives.Unpacked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An upload is read whole, refused by name, or reported as damaged. It never loses a game without a word. */
class LostGamesTest {

    private static final String GAME = "(;GM[1];B[aa])";
    private static final String[] FILES = {"a.sgf", GAME, "notes.txt", "hello", "b.sgf", GAME, "c.sgf", GAME};
    private static final List<String> WHOLE = List.of("a.sgf: " + GAME, "b.sgf: " + GAME, "c.sgf: " + GAME);
    private static final int TAR_ENTRY_BYTES = 1024;

    private static void assertWhole(byte[] upload) throws IOException {
        Unpacked unpacked = unpack(upload);
        assertThat(unpacked.lines()).isEqualTo(WHOLE);
        assertThat(unpacked.complete()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 511, 512, 520, 600})
    void aTarThatIsCutAnywhereIsIncomplete(int intoThirdEntry) throws IOException {
        Unpacked unpacked = unpack(Arrays.copyOf(tar("UTF-8", FILES), 2 * TAR_ENTRY_BYTES + intoThirdEntry));
        assertThat(unpacked.lines()).startsWith(WHOLE.get(0));
        assertThat(unpacked.complete()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3})
    void aTarWithAWipedHeaderIsIncomplete(int entry) throws IOException {
        byte[] archive = tar("UTF-8", FILES);
        Arrays.fill(archive, entry * TAR_ENTRY_BYTES, entry * TAR_ENTRY_BYTES + 512, (byte) 0);
        assertThat(unpack(archive).complete()).isFalse();
    }

    @Test
    void aTarThatLostItsSignatureIsNotTakenForText() throws IOException {
        byte[] archive = tar("UTF-8", FILES);
        Arrays.fill(archive, 100, 300, (byte) 0);
        assertThat(unpack(archive).complete()).isFalse();
    }

    @Test
    void aTarHeaderWhoseLengthSwallowsTheNextFileIsIncomplete() throws IOException {
        byte[] archive = tar("UTF-8", FILES);
        archive[indexOf(archive, "00000000005", TAR_ENTRY_BYTES) + 7] = '2';
        assertThat(unpack(archive).complete()).isFalse();
    }

    @Test
    void twoTarsInOneFileAreIncomplete() throws IOException {
        assertThat(unpack(join(tar("UTF-8", FILES), tar("UTF-8", FILES))).complete())
                .isFalse();
    }

    @Test
    void gzipMembersAreReadToTheLastAndMayBePadded() throws IOException {
        byte[] member = gzip(utf8(GAME));
        Unpacked padded = unpack(join(member, member, new byte[20_000]));
        assertThat(padded.lines()).hasSize(2);
        assertThat(padded.complete()).isTrue();

        byte[] large = gzip(utf8(GAME.repeat(10_000)));
        byte[] damaged = join(large, member);
        damaged[large.length] = 0;
        assertThat(unpack(damaged).complete()).isFalse();
    }

    @Test
    void aZipBehindAProgramOrOtherDataIsRead() throws IOException {
        byte[] program = join(utf8("MZ"), new byte[300]);
        assertWhole(join(program, zip(FILES)));
        assertWhole(gzip(join(program, zip(FILES))));
        assertWhole(join(utf8("#!/bin/sh\nexec unzip \"$0\"\n"), zip(FILES)));
    }

    @Test
    void gamesBeforeAZipAreNotTakenForAProgram() {
        assertThatThrownBy(() -> unpack(join(utf8(GAME), zip(FILES)))).hasMessageContaining("SGF with a zip");
    }

    @Test
    void twoZipsInOneFileAreBothRead() throws IOException {
        assertWhole(join(zip("a.sgf", GAME), zip("b.sgf", GAME, "c.sgf", GAME)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.sgf", "b.sgf", "c.sgf"})
    void aZipWithAWipedHeaderGivesTheOtherFilesAndIsIncomplete(String name) throws IOException {
        byte[] archive = zip(FILES);
        int nameAt = indexOf(archive, name, 0);
        Arrays.fill(archive, nameAt - 30, nameAt, (byte) 0);
        Unpacked unpacked = unpack(archive);
        assertThat(unpacked.lines()).hasSize(2).isSubsetOf(WHOLE).noneMatch(line -> line.startsWith(name));
        assertThat(unpacked.complete()).isFalse();
    }

    @Test
    void storedDataMayLookLikeAHeader() throws IOException {
        String inner = "x".repeat(20) + "PK\3\4 PK\7\10 PK\1\2" + "x".repeat(20);
        assertWhole(pipedZip(ZipMethod.STORED, "a.sgf", GAME, "inner.zip", inner, "b.sgf", GAME, "c.sgf", GAME));
    }

    @Test
    void ndjsonMayStandUnderCommentsOrATitle() throws IOException {
        assertThat(unpack(utf8("# export (;B[aa])\n// of today\n{\"a\":1}\n#\n{}"))
                        .lines())
                .containsExactly("line 3: {\"a\":1}", "line 5: {}");
        assertThat(unpack(utf8("Club games\n{\"a\":1}")).lines())
                .containsExactly("line 1: Club games", "line 2: {\"a\":1}");
        assertThatThrownBy(() -> unpack(utf8("# export\n[{}]"))).hasMessageContaining("a JSON array");
        assertThat(unpack(utf8("(;C[\n{\"a\":1}])")).lines())
                .singleElement()
                .asString()
                .startsWith("game 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "X-UTF-32LE-BOM"})
    void aWideGameIsHeldToTheLimitAsItWasSent(String charset) throws IOException {
        String collection = "(;GM[1]C[" + "x".repeat(600) + "])" + GAME;
        Unpacked unpacked = unpack(collection.getBytes(Charset.forName(charset)), new ArchiveLimits(1000, 50, 9999, 5));
        assertThat(unpacked.lines()).hasSize(2).startsWith("game 1: FILE_BYTES");
    }

    @Property(tries = 1500, seed = "1", shrinking = ShrinkingMode.OFF)
    void noCutOrWipedStretchGoesUnnoticed(@ForAll Random random) throws IOException {
        List<byte[]> archives = List.of(zip(FILES), Archives.jdkZip(FILES), tar("UTF-8", FILES), gzip(zip(FILES)));
        byte[] archive = archives.get(random.nextInt(archives.size()));
        // A tar's signature is at 257, and nothing says that less than that was an archive.
        int least = archive.length % 512 == 0 ? 265 : 4;
        int from = least + random.nextInt(Math.min(archive.length, 4 * TAR_ENTRY_BYTES) - least);
        if (random.nextBoolean()) {
            archive = Arrays.copyOf(archive, from);
        } else {
            Arrays.fill(archive, from, from + random.nextInt(Math.min(600, archive.length - from)), (byte) 0);
        }
        try {
            Unpacked unpacked = unpack(archive);
            if (unpacked.complete() && unpacked.lines().stream().noneMatch(line -> line.contains("The entry is"))) {
                assertThat(unpacked.lines()).hasSizeGreaterThanOrEqualTo(WHOLE.size());
            }
        } catch (BatchRefusedException refusal) {
            assertThat(refusal).hasMessageContaining("damaged or cut short");
        }
    }

    @Test
    void aZipThatLostAWholeEntryIsIncomplete() throws IOException {
        byte[] archive = zip(FILES);
        int second = indexOf(archive, "PK\3\4", 1);
        byte[] rest = Arrays.copyOfRange(archive, indexOf(archive, "PK\3\4", second + 1), archive.length);
        Unpacked unpacked = unpack(join(Arrays.copyOf(archive, second), rest));
        assertThat(unpacked.lines()).isEqualTo(WHOLE);
        assertThat(unpacked.complete()).isFalse();
    }

    @Test
    void aZipThatWasCutBeforeItWasCompressedIsIncomplete() throws IOException {
        for (byte[] archive : List.of(zip(FILES), Archives.jdkZip(FILES), pipedZip(ZipMethod.STORED, FILES))) {
            for (int length = 4; length < archive.length; length++) {
                assertThat(unpack(gzip(Arrays.copyOf(archive, length))).complete())
                        .as("cut at %d", length)
                        .isFalse();
            }
        }
    }
}
