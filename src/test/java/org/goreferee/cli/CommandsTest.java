package org.goreferee.cli;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.archive.Archives.utf8;

import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.file.PathUtils;
import org.goreferee.archive.Archives;
import org.goreferee.batch.CleanJob;
import org.goreferee.formats.ServerSamples;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class CommandsTest {
    private static final String SOUND = "(;SZ[7]RU[Japanese]KM[0.5]AB[da:dg]AW[ea:eg][ca];B[];W[])";
    private static final String FAULTY = "(;SZ[9]\nKM[6,5];B[ee])";
    private static final String ILLEGAL = "(;SZ[9];B[ee]\n;W[ee])";

    /** What a command printed, with the folder of the test left out. */
    private record Ran(int exit, String out, String err) {}

    private Path folder;
    private byte[] standardInput = new byte[0];

    @BeforeEach
    void writeGames() throws IOException {
        folder = Files.createTempDirectory("commands");
        write("games/a.sgf", utf8(SOUND));
        write("games/old/b.sgf", utf8(FAULTY));
        write("games/notes.txt", utf8("hello"));
        write("illegal.sgf", utf8(ILLEGAL));
    }

    @AfterEach
    void deleteGames() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    private void write(String path, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.write(folder.resolve(path), content);
    }

    /** A tilde in the call stands for the folder of the test. */
    private Ran run(String call) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] arguments = Arrays.stream(call.split(" "))
                .map(argument -> argument.replace("~", folder + "/"))
                .toArray(String[]::new);
        int exit = new Commands(new Terminal(new ByteArrayInputStream(standardInput), out, err, false)).run(arguments);
        return new Ran(exit, textOf(out), textOf(err));
    }

    private String textOf(ByteArrayOutputStream stream) {
        return stream.toString(StandardCharsets.UTF_8).replace(folder + "/", "");
    }

    @Test
    void validatePrintsEachFaultWithItsPlaceAndNamesWhatItSkipped() {
        Ran ran = run("validate ~games ~illegal.sgf");
        assertThat(ran.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("games/old/b.sgf:2:1: warning: ")
                                .endsWith("[nonstandard-value]"),
                        line -> assertThat(line)
                                .startsWith("illegal.sgf:2:2: error: ")
                                .endsWith("[occupied]"));
        assertThat(ran.err()).contains("games/notes.txt: skipped", "3 files, 3 games, 2 valid, 1 not valid.");
    }

    @ParameterizedTest
    @CsvSource({
        "0, validate ~games",
        "1, validate --strict ~games",
        "0, 'validate --strict --ignore out-of-turn,nonstandard-value ~games'",
        "2, validate --ignore typos ~games",
        "1, validate ~illegal.sgf",
        "1, validate ~games/notes.txt",
        "1, validate -",
        "0, score ~games/a.sgf",
        "1, score ~illegal.sgf",
        "1, clean ~illegal.sgf --out ~out",
        "2, validate ~games ~missing.sgf",
        "2, validate",
        "2, judge ~games",
        "2, validate --teire all ~games",
        "2, score --variant chess ~games",
        "2, clean ~games",
        "2, clean ~games ~illegal.sgf --out ~out"
    })
    void theExitCodeSaysHowItWent(int exit, String call) {
        assertThat(run(call).exit()).isEqualTo(exit);
    }

    @Test
    void scorePrintsALineAGameAndTakesTheOptionsAsFlags() throws IOException {
        write("two.sgf", utf8(SOUND + SOUND.replace("KM", "RE[W+1]KM")));
        assertThat(run("score --komi -2 ~two.sgf").out().lines())
                .containsExactly("two.sgf#1: B+10", "two.sgf#2: B+10 (recorded W+1)");
        assertThat(run("score --default-komi 6.3 ~two.sgf"))
                .satisfies(ran ->
                        assertThat(ran.err()).startsWith("--default-komi: ").contains("multiple of 0.25"))
                .extracting(Ran::exit, Ran::out)
                .containsExactly(2, "");
    }

    @ParameterizedTest
    @CsvSource({"validate", "score"})
    void jsonIsWhatTheRouteAnswers(String command) throws IOException {
        standardInput = Archives.zip("a.sgf", SOUND, "read me", "hello", "b.sgf", ILLEGAL);
        byte[] ofRoute = given().body(standardInput)
                .post("/v1/batch/" + command + "?lang=pl")
                .asByteArray();
        assertThat(run(command + " --json --lang pl -").out()).isEqualTo(new String(ofRoute, StandardCharsets.UTF_8));
    }

    @Test
    void otherFormatsAreFoundInAFolderWithTheirInformation() throws IOException {
        write("servers/a.gib", ServerSamples.bytes("game.gib"));
        write("servers/b", ServerSamples.bytes("game.ngf"));
        write("servers/c.ugi", ServerSamples.bytes("game.ugf"));
        assertThat(run("validate --json --include info ~servers").out().lines().limit(3))
                .allSatisfy(line -> assertThat(line).contains("\"info\":{", "\"signature\":"))
                .map(line -> line.replaceAll(".*\"format\":\"(\\w+)\".*", "$1"))
                .containsExactly("gib", "ngf", "ugf");
    }

    @Test
    void aDamagedArchiveIsNamedAndTheOtherPathsAreStillRead() throws IOException {
        write("cut.tar", Arrays.copyOf(Archives.tar("UTF-8", "a\33[2J\n.sgf", FAULTY, "b.sgf", SOUND), 1024));
        Ran ran = run("validate ~cut.tar ~games/a.sgf");
        assertThat(ran.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("cut.tar/a\uFFFD[2J\uFFFD.sgf:2:1: warning: "),
                        line -> assertThat(line).startsWith("cut.tar: error: The archive is damaged"));
        assertThat(ran.err()).contains("2 valid. Not everything could be read.");
        assertThat(ran.exit()).isEqualTo(1);
    }

    @Test
    void cleanWritesANewFolderAndNeverChangesItsInput() throws IOException {
        Ran ran = run("clean ~games --out ~out");
        assertThat(ran.out().lines()).containsExactly("notes.txt: copied", "old/b.sgf: repaired");
        assertThat(ran.exit()).isZero();
        assertThat(folder.resolve("out/a.sgf")).hasBinaryContent(utf8(SOUND));
        assertThat(folder.resolve("out/notes.txt")).hasContent("hello");
        assertThat(folder.resolve("out/old/b.sgf")).content().contains("KM[6.5]");
        assertThat(folder.resolve("out").resolve(CleanJob.REPORT)).content().contains("\"repaired\":1");
        assertThat(folder.resolve("games/old/b.sgf")).hasBinaryContent(utf8(FAULTY));

        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("games"));
        assertThat(run("clean ~games --out ~out").err()).contains("not an empty folder");
        assertThat(run("clean ~games --out ~link/new").err()).contains("lies inside");
        assertThat(run("clean ~missing --out ~games/new").exit()).isEqualTo(2);
        assertThat(folder.resolve("games/new")).doesNotExist();
    }

    @Test
    void helpHasTheFlagsAndExamples() {
        Ran ran = run("score --help");
        assertThat(ran.out())
                .contains("--default-komi", "Choices: none, false-eyes, all.", "go-referee score game.sgf");
        assertThat(ran.exit()).isZero();
    }

    @Test
    void progressStaysBelowTheOutput() throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(standardInput), screen, screen, true);
        terminal.showProgress("1 done");
        terminal.write(utf8("a.sgf: "));
        terminal.showProgress("2 done");
        terminal.write(utf8("B+1\n"));
        terminal.showProgress("3 done");
        assertThat(textOf(screen)).isEqualTo("1 done\r      \ra.sgf: B+1\n3 done");
    }
}
