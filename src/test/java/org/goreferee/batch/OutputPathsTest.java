package org.goreferee.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.goreferee.archive.ArchiveLimits;
import org.goreferee.archive.Archives;
import org.goreferee.archive.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputPathsTest {

    private static OutputPaths pathsFor(String... names) {
        return new OutputPaths(
                sink -> {
                    for (String name : names) {
                        sink.accept(new Entry.Skipped(name, false));
                    }
                },
                Archives.LIMITS);
    }

    private static List<String> claimAll(String... names) throws IOException {
        OutputPaths paths = pathsFor(names);
        List<String> claimed = new ArrayList<>();
        for (String name : names) {
            claimed.add(paths.claim(name));
        }
        return claimed;
    }

    @ParameterizedTest
    @CsvSource({
        "2024/棋譜 12:30?.sgf, 2024/棋譜 12:30?.sgf",
        "./a//b.sgf, a/b.sgf",
        "/etc/a.sgf, etc/a.sgf",
        "../../a.sgf, a.sgf",
        "x\\..\\..\\a.sgf, x/a.sgf",
        "'.. /a.sgf', a.sgf",
        "C:\\games\\a.sgf, C_/games/a.sgf",
        ".., unnamed"
    })
    void aPathStaysInsideItsFolder(String name, String path) throws IOException {
        assertThat(claimAll(name)).containsExactly(path);
    }

    @Test
    void noFileOverwritesAnotherOnAnySystem() throws IOException {
        assertThat(claimAll("a.sgf", "a.sgf", "A.SGF", "a (2).sgf", "é", "e\u0301", "b", "b/c", "d/e", "d", "b."))
                .containsExactly(
                        "a.sgf",
                        "a (3).sgf",
                        "A (4).SGF",
                        "a (2).sgf",
                        "é",
                        "e\u0301 (2)",
                        "b",
                        "b_/c",
                        "d/e",
                        "d (2)",
                        "b (2).");
    }

    @Test
    void aConvertedFileGivesWayToOneThatComesLater() throws IOException {
        OutputPaths paths = pathsFor("a.gib", "a.sgf", "b.ngf");
        assertThat(List.of(paths.claimAsSgf("a.gib"), paths.claim("a.sgf"), paths.claimAsSgf("b.ngf")))
                .containsExactly("a (2).sgf", "a.sgf", "b.sgf");
    }

    @Test
    void aLongNameIsCutToFitAFileSystem() throws IOException {
        String path = claimAll("棋".repeat(200) + ".sgf").get(0);
        assertThat(path).endsWith("棋.sgf");
        assertThat(path.getBytes(StandardCharsets.UTF_8)).hasSizeBetween(200, 255);
    }

    @Test
    void thePathsThatAreRememberedAreBounded() {
        OutputPaths paths = new OutputPaths(sink -> {}, new ArchiveLimits(1000, 50, 1000, 10));
        assertThatThrownBy(() -> {
                    for (int file = 0; file < 100; file++) {
                        paths.claim(file + "/notes.txt");
                    }
                })
                .hasMessageContaining("batchFiles");
    }

    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyNamesGetPathsOfTheirOwn(@ForAll Random random) throws IOException {
        List<String> pieces = List.of("a", "A", "/", "/", "\\", "..", ".", " ", "_", " (2)", "C:", "\0");
        String[] names = Stream.generate(() -> random.ints(random.nextInt(7), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .limit(40)
                .toArray(String[]::new);
        List<Path> paths = claimAll(names).stream()
                .map(path ->
                        Path.of("/out").resolve(path.toLowerCase(Locale.ROOT)).normalize())
                .toList();
        for (Path path : paths) {
            assertThat(path.getParent().startsWith("/out")).isTrue();
            assertThat(paths).filteredOn(other -> other.startsWith(path)).hasSize(1);
        }
    }
}
