package org.goreferee.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goreferee.Referee;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** GNU Go plays itself, and each move goes to our referee, as a match program would send it. */
class GnuGoMatchTest {

    private static final int MAX_MOVES = 200;

    @ParameterizedTest
    @CsvSource({"JAPANESE, --japanese-rules, 1", "CHINESE, --chinese-rules, 2"})
    void theRefereeTakesEveryMoveAndAgreesOnTheEnd(Variant variant, String rules, String seed) throws IOException {
        Path program = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "gnugo"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> Assumptions.abort("GNU Go is not installed"));
        Process gnuGo = new ProcessBuilder(
                        program.toString(), "--mode", "gtp", "--level", "1", "--never-resign", "--seed", seed, rules)
                .start();
        GtpSession referee = new GtpSession(Referee.create(), variant, Level.GENTLE, false);
        try {
            for (String command : List.of("komi 6.5", "boardsize 9", "clear_board")) {
                assertThat(ask(referee, command)).isEqualTo(ask(gnuGo, command));
            }
            int passes = 0;
            for (int move = 0; passes < 2; move++) {
                assertThat(move).isLessThan(MAX_MOVES);
                String color = move % 2 == 0 ? "black" : "white";
                String point = ask(gnuGo, "genmove " + color).substring(2);
                assertThat(ask(referee, "play " + color + " " + point)).isEqualTo("=");
                passes = point.equalsIgnoreCase("pass") ? passes + 1 : 0;
            }
            for (String command :
                    List.of("captures black", "captures white", "final_status_list dead", "final_score")) {
                assertThat(words(ask(referee, command))).as(command).isEqualTo(words(ask(gnuGo, command)));
            }
        } finally {
            gnuGo.destroy();
        }
    }

    private static String ask(GtpSession referee, String command) throws IOException {
        String reply = GtpSessionTest.send(referee, command + "\n");
        assertThat(reply).matches(GtpSessionTest.REPLY);
        return reply.strip();
    }

    private static String ask(Process engine, String command) throws IOException {
        engine.outputWriter().append(command).append('\n').flush();
        return engine.inputReader()
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** A list of stones may come in any order. */
    private static Set<String> words(String reply) {
        return Set.of(reply.split("\\s+", -1));
    }
}
