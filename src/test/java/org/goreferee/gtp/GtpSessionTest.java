package org.goreferee.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.goreferee.Referee;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpSessionTest {

    static final Pattern REPLY = Pattern.compile("[=?]\\d* [^\n]*(\n[^\n]+)*\n\n");

    private static final Referee REFEREE = Referee.create();

    /** Black has ten points and White five. */
    private static final String WALLS = "boardsize 5; gogui-setup b C1 b C2 b C3 b C4 b C5 w D1 w D2 w D3 w D4 w D5";

    private static final String PASSES = "play b pass; play w pass";

    private GtpSession session = new GtpSession(REFEREE, null, Level.GENTLE, false);

    static String send(GtpSession to, String text) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        to.serve(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    /** Sends commands that are parted by semicolons, and gives the last reply. All the others must succeed. */
    private String ask(String commands) throws IOException {
        String reply = "=";
        for (String command : commands.split("; ", -1)) {
            assertThat(reply).as("the reply before %s", command).startsWith("=");
            reply = send(session, command);
            assertThat(reply).matches(REPLY);
        }
        return reply.strip();
    }

    @Test
    void linesAreReadAsTheProtocolSays() throws IOException {
        String input = "\n# a comment\n \t\r\n7\tproto\0col_version # which?\r\n8 frobnicate\n9\nquit\nname\n";
        assertThat(send(session, input)).isEqualTo("=7 2\n\n?8 unknown command\n\n?9 unknown command\n\n= \n\n");
    }

    @Test
    void everyListedCommandIsKnown() throws IOException {
        List<String> listed = ask("list_commands").substring(2).lines().toList();
        assertThat(listed).hasSize(25).contains("final_score", "gg-undo");
        for (String command : listed) {
            assertThat(ask("known_command " + command)).isEqualTo("= true");
        }
        assertThat(ask("known_command frobnicate")).isEqualTo("= false");
    }

    @ParameterizedTest
    @CsvSource({
        "play b C1, illegal move",
        "play b F1, illegal move",
        "play b I1, syntax error",
        "play green A1, syntax error",
        "play b, syntax error",
        "play b A1 A2, syntax error",
        "boardsize 26, unacceptable size",
        "boardsize 99999999999, syntax error",
        "komi NaN, syntax error",
        "komi 6.3, komi must be a multiple of 0.25",
        "fixed_handicap 2, board not empty",
        "set_free_handicap A1 A2, board not empty",
        "gogui-setup b A1 w A1, bad vertex list",
        "gogui-setup b A1 x A2, syntax error",
        "gg-undo 3, cannot undo",
        "loadsgf no-such-file.sgf, cannot load file",
        "genmove b, cannot play this game",
        "time_settings 60 5 many, syntax error",
        "final_status_list sleeping, syntax error"
    })
    void aBadLineChangesNothing(String line, String error) throws IOException {
        String board = ask("komi 0.5; " + WALLS + "; " + PASSES + "; showboard");
        assertThat(ask(line)).startsWith("? " + error);
        assertThat(ask("showboard")).isEqualTo(board);
        assertThat(ask("final_score")).isEqualTo("= B+4.5");
    }

    @Test
    void anEndlessLineIsRefused() throws IOException {
        assertThat(send(session, "play b A1" + " ".repeat(100_000) + "A2\nis_legal b A1\n"))
                .isEqualTo("? line too long\n\n= 1\n\n");
    }

    @Test
    void komiOutlivesTheBoard() throws IOException {
        assertThat(ask("komi 10; clear_board; " + WALLS + "; " + PASSES + "; final_score"))
                .isEqualTo("= W+5");
        assertThat(ask("komi 5; final_score")).isEqualTo("= 0");
    }

    @Test
    void eitherColourPlaysAtAnyTimeAndMovesAreTakenBack() throws IOException {
        assertThat(ask("boardsize 3; play w a1; play B a2; play black b1; captures black"))
                .isEqualTo("= 1");
        assertThat(ask("is_legal w A1")).isEqualTo("= 0");
        assertThat(ask("undo; showboard")).isEqualTo("= \n   A B C\n 3 . . . 3\n 2 X . . 2\n 1 O . . 1\n   A B C");
        assertThat(ask("captures b")).isEqualTo("= 0");
        assertThat(ask("gg-undo 2; undo")).isEqualTo("? cannot undo");
    }

    @Test
    void movesOutOfTurnAreCountedWithTheirDeadStones() throws IOException {
        assertThat(ask("komi 0.5; " + WALLS + "; play w A1; play w A2; " + PASSES + "; final_score"))
                .isEqualTo("= B+6.5");
        assertThat(ask("final_status_list dead")).isEqualTo("= A2 A1");
        assertThat(ask("final_status_list alive")).isEqualTo("= C5 C4 C3 C2 C1\nD5 D4 D3 D2 D1");
        assertThat(ask("final_status_list seki")).isEqualTo("=");
    }

    @Test
    void theVariantCountsTheHandicap() throws IOException {
        session = new GtpSession(REFEREE, Variant.CHINESE, Level.GENTLE, false);
        String whiteWall = "play w D1; play w D2; play w D3; play w D4; play w D5; ";
        assertThat(ask("komi 0.5; boardsize 5; set_free_handicap C1 C2 C3 C4 C5; " + whiteWall + PASSES
                        + "; final_score"))
                .isEqualTo("= W+0.5");
        assertThat(ask("boardsize 19; fixed_handicap 3")).isEqualTo("= D16 Q16 D4");
        assertThat(ask("clear_board; fixed_handicap 10")).isEqualTo("? invalid number of stones");
    }

    @Test
    void anOpenBoardGetsOnlyAnEstimate() throws IOException {
        String opening = "boardsize 9; komi 0.5; play b C3; play b G7; play b C7; play w G3; ";
        assertThat(ask(opening + "final_score")).isEqualTo("? cannot score");
        String estimate = ask("estimate_score");
        assertThat(estimate).matches("= B\\+[\\d.]+");
        session = new GtpSession(REFEREE, null, Level.GENTLE, true);
        assertThat(ask(opening + "final_score")).isEqualTo(estimate);
    }

    @Test
    void theOpponentPlaysForEitherColour() throws IOException {
        session = new GtpSession(REFEREE, Variant.ATARI_GO, Level.STRONG, false);
        assertThat(ask("boardsize 5; play w C3; play b C2; play b C4; play b B3; genmove b"))
                .isEqualTo("= D3");
        assertThat(ask("genmove w")).isEqualTo("= resign");
        assertThat(ask("final_score")).startsWith("= B+");
    }

    @Test
    void aFileIsLoadedUpToAMoveWithItsKomi(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[5]KM[2.5]AB[ca:ce]AW[da:de];W[ae];B[];W[])");
        assertThat(ask("komi 7; loadsgf " + file + " 1; is_legal b A1")).isEqualTo("= 1");
        assertThat(ask("loadsgf " + file + " 999; final_score")).isEqualTo("= B+3.5");
        assertThat(ask("gg-undo 3; " + PASSES + "; final_score")).isEqualTo("= B+2.5");
        Files.writeString(file, "(;SZ[5];B[aa];W[aa])");
        assertThat(ask("loadsgf " + file)).isEqualTo("? cannot load file");
    }

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyLineGetsAReplyInTheRightForm(@ForAll Random random) throws IOException {
        session = new GtpSession(
                REFEREE, Variant.values()[random.nextInt(Variant.values().length)], Level.GENTLE, random.nextBoolean());
        List<String> commands = ask("boardsize 3; list_commands")
                .substring(2)
                .lines()
                .filter(name -> !name.equals("quit"))
                .toList();
        List<String> words = List.of("b", "w", "A1", "B2", "A2", "C3", "pass", "2", "3", "dead", "Z99", "-1");
        for (int line = 0; line < 150; line++) {
            String command = random.nextBoolean()
                    ? "play " + words.get(random.nextInt(2))
                    : commands.get(random.nextInt(commands.size()));
            ask(command
                    + random.ints(random.nextInt(3), 0, words.size())
                            .mapToObj(at -> " " + words.get(at))
                            .collect(Collectors.joining()));
        }
    }
}
