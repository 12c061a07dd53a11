package org.goreferee.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.output.BrokenOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.goreferee.archive.Modified;
import org.goreferee.batch.CleanJob;
import org.goreferee.batch.Destination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CleanCommandTest {

    private static final String SHORT = "(;SZ[9];B[cc];W[gd])";
    private static final String FINISHED = "(;SZ[7]RU[Japanese]KM[0.5]AB[da:dg]AW[ea:eg][ca];B[];W[])";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("in")).resolve(name), text);
    }

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    private int clean(OutputStream printed, String... flags) {
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), printed, OutputStream.nullOutputStream(), false);
        return new Commands(terminal).run(ArrayUtils.insert(0, flags, "clean", folder + "/in", "-o", folder + "/out"));
    }

    private List<String> clean(String... flags) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        clean(printed, flags);
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }

    /** Black and White fill their own sides of the board row by row. The last move goes where it is told. */
    private static String longGame(int moves, String last) {
        return IntStream.range(0, moves)
                .mapToObj(move -> (move % 2 == 0 ? ";B[" : ";W[") + (char) ('a' + move / 2 % 19)
                        + (char) ('a' + move / 38 + move % 2 * 10) + "]")
                .collect(Collectors.joining("", "(;SZ[19]", last + ")"));
    }

    @Test
    void onlyTheFullestCopyIsKeptAndTheOthersAreReported() throws IOException {
        write("a.sgf", SHORT);
        write("b.sgf", "(;SZ[9]PB[Kuro];B[gg]C[turned];W[cf])");
        write("c.sgf", FINISHED + SHORT);
        assertThat(clean("--drop-duplicates"))
                .containsExactly(
                        "a.sgf: duplicate of b.sgf",
                        "a.sgf: left-out",
                        "c.sgf#2: duplicate of b.sgf",
                        "c.sgf: amended");
        assertThat(out("a.sgf")).doesNotExist();
        assertThat(out("b.sgf")).hasSameBinaryContentAs(folder.resolve("in/b.sgf"));
        assertThat(out("c.sgf")).content().contains("SZ[7]").doesNotContain("SZ[9]");
        assertThat(out(CleanJob.REPORT))
                .content()
                .contains("\"duplicates\":[{\"game\":2,\"keptName\":\"b.sgf\",\"keptGame\":1}]", "\"duplicates\":2");
        try (ZipFile originals = new ZipFile(out(CleanJob.ORIGINALS).toFile())) {
            assertThat(originals.stream().map(ZipEntry::getName)).containsExactly("a.sgf", "c.sgf");
        }
    }

    @Test
    void aCutCopyIsADuplicateButAGameWithTheSameSignatureIsNot() throws IOException {
        write("cut.sgf", longGame(80, ""));
        write("other.sgf", longGame(76, ";B[ss]"));
        write("opening.sgf", longGame(10, ""));
        write("unclosed.sgf", StringUtils.chop(longGame(90, "")));
        write("stump-1.sgf", "(;SZ[19]PB[Kuro];B[pd];W[d");
        write("stump-2.sgf", "(;SZ[19]PB[Shiro];B[pd];W[p");
        write("whole.sgf", longGame(90, ""));
        assertThat(clean("--drop-duplicates"))
                .filteredOn(line -> line.contains("duplicate"))
                .containsExactly("cut.sgf: duplicate of whole.sgf", "unclosed.sgf: duplicate of whole.sgf");
    }

    @Test
    void aResultIsAddedOnlyWhereThereIsNoneAndNoDoubt() throws IOException {
        write("finished.sgf", FINISHED);
        write("asked.sgf", FINISHED.replace("KM", "RE[?]KM"));
        write("open.sgf", SHORT);
        write("no-komi.sgf", FINISHED.replace("KM[0.5]", ""));
        write("recorded.sgf", FINISHED.replace("KM", "RE[W+1.5]KM"));
        write("unreadable.sgf", FINISHED.replace("KM", "RE[ask the club]KM"));
        assertThat(clean("--add-results"))
                .filteredOn(line -> line.contains("result"))
                .containsExactly("asked.sgf: result B+7.5 added", "finished.sgf: result B+7.5 added");
        assertThat(out("finished.sgf")).content().contains("RE[B+7.5]");
        assertThat(out("asked.sgf")).content().contains("RE[B+7.5]");
        assertThat(out("unreadable.sgf")).content().contains("RE[ask the club]");
        for (String name : List.of("open.sgf", "no-komi.sgf", "recorded.sgf")) {
            assertThat(out(name)).hasSameBinaryContentAs(folder.resolve("in/" + name));
        }
    }

    @Test
    void theKomiThatAResultRestsOnIsWrittenWithIt() throws IOException {
        write("a.sgf", FINISHED.replace("KM[0.5]", ""));
        clean("--add-results", "--default-komi", "6.5");
        assertThat(out("a.sgf")).content().contains("RE[B+1.5]", "KM[6.5]");
    }

    @Test
    void aFolderIsMarkedUntilItIsWhole() throws IOException {
        for (int number = 0; number < 400; number++) {
            write(number + ".sgf", SHORT);
        }
        assertThat(clean(BrokenOutputStream.INSTANCE, "--json")).isEqualTo(Commands.WRONG_CALL);
        assertThat(out(Destination.INCOMPLETE)).exists();

        PathUtils.deleteDirectory(folder.resolve("out"));
        clean();
        assertThat(folder.resolve("out").toFile().list()).hasSize(401).noneMatch(name -> name.contains("incomplete"));
    }

    @Test
    void aFileThatCannotBeWrittenToItsEndNeverGetsItsName() throws IOException {
        Destination destination = FolderDestination.create(folder.resolve("out"), folder.resolve("in"));
        assertThatThrownBy(() -> destination.write("a.sgf", Modified.UNKNOWN, file -> {
                    file.write('(');
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(folder.resolve("out").toFile().list()).isNotEmpty().allMatch(name -> name.contains("incomplete"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameInALegacyCharsetKeepsItsLetters() throws IOException {
        Path in = Files.createDirectories(folder.resolve("in"));
        Files.writeString(
                Path.of(URI.create(in.toUri() + URLEncoder.encode("决赛第一局.sgf", Charset.forName("GBK")))), SHORT);
        assertThat(clean("--json").get(0)).contains("\"path\":\"决赛第一局.sgf\"");
        assertThat(Path.of(
                        URI.create(folder.toUri() + "out/" + URLEncoder.encode("决赛第一局.sgf", StandardCharsets.UTF_8))))
                .hasContent(SHORT);
    }

    /** Users keep their reports, and the scripts that read them. A report may gain fields, and a message be reworded. */
    @Test
    void theReportStillSaysAllThatTheFirstReleaseSaid() throws IOException {
        write("a.sgf", FINISHED);
        write("b.sgf", "(;SZ[9]KM[6,5]PB[Kuro];B[ee];W[ee])");
        Files.write(folder.resolve("in/c.gib"), IOUtils.resourceToByteArray("/formats/game.gib"));
        write("d.sgf", "nonsense");
        write("notes.txt", "hello");
        Files.createDirectory(folder.resolve("in/.git"));
        clean();
        List<String> stored = IOUtils.resourceToString("/stored/go-referee-report.ndjson", StandardCharsets.UTF_8)
                .lines()
                .toList();
        List<String> written = Files.readAllLines(out(CleanJob.REPORT));
        assertThat(written).hasSameSizeAs(stored);
        ObjectMapper json = new ObjectMapper();
        for (int line = 0; line < stored.size(); line++) {
            assertHolds(json.readTree(written.get(line)), json.readTree(stored.get(line)));
        }
    }

    private static void assertHolds(JsonNode written, JsonNode stored) {
        if (stored.isObject()) {
            stored.propertyStream()
                    .filter(field -> !field.getKey().equals("message"))
                    .forEach(field -> assertHolds(written.path(field.getKey()), field.getValue()));
        } else if (stored.isArray()) {
            assertThat(written).hasSameSizeAs(stored);
            IntStream.range(0, stored.size()).forEach(at -> assertHolds(written.get(at), stored.get(at)));
        } else {
            assertThat(written.toString()).isEqualTo(stored.toString());
        }
    }
}
