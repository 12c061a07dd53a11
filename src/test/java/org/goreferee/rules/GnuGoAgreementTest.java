package org.goreferee.rules;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Variant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In random games, GNU Go must allow the same moves, keep the same stones and count the same prisoners. */
class GnuGoAgreementTest {
    private static final int GAMES = 12;
    private static final int MOVES = 200;

    private Writer commands;
    private BufferedReader answers;

    // Superko is tried without suicide, because GNU Go lets a suicide repeat a position.
    @ParameterizedTest
    @CsvSource({
        "9, SIMPLE, FORBIDDEN, --simple-ko, --forbid-suicide",
        "5, SIMPLE, ALLOWED, --simple-ko, --allow-suicide",
        "3, POSITIONAL, FORBIDDEN, --positional-superko, --forbid-suicide",
        "5, POSITIONAL, FORBIDDEN, --positional-superko, --forbid-suicide",
        "3, SITUATIONAL, FORBIDDEN, --situational-superko, --forbid-suicide"
    })
    void playsAsGnuGoDoes(int side, KoRule ko, Suicide suicide, String koOption, String suicideOption)
            throws IOException {
        Optional<Path> program = findGnuGo();
        assumeTrue(program.isPresent(), "GNU Go is not installed");
        Process gnuGo = new ProcessBuilder(program.get().toString(), "--mode", "gtp", koOption, suicideOption).start();
        try {
            commands = gnuGo.outputWriter(US_ASCII);
            answers = gnuGo.inputReader(US_ASCII);
            for (int game = 0; game < GAMES; game++) {
                compare(
                        new LiveGame(
                                BoardSize.square(side),
                                Switches.NONE.withKo(ko).withSuicide(suicide).applyTo(Variant.CHINESE.rules())),
                        new Random(game));
            }
        } finally {
            gnuGo.destroy();
        }
    }

    private void compare(LiveGame replay, Random random) throws IOException {
        ask("boardsize " + replay.size().width());
        ask("clear_board");
        for (int move = 0; move < MOVES; move++) {
            Color color = replay.toPlay();
            List<Point> legal = replay.legalMoves();
            assertThat(legal)
                    .as("legal for %s on\n%s", color, replay.position())
                    .isEqualTo(points(ask("all_legal " + color.id()), replay));
            if (legal.isEmpty()) {
                return;
            }
            Point point = legal.get(random.nextInt(legal.size()));
            replay.play(Move.stone(color, point));
            ask("play " + color.id() + " " + Coordinates.GTP.format(point, replay.size()));
            for (Color owner : Color.values()) {
                assertThat(replay.position().stones(owner)).isEqualTo(points(ask("list_stones " + owner.id()), replay));
                assertThat(replay.prisoners().takenBy(owner))
                        .isEqualTo(Integer.parseInt(ask("captures " + owner.id())));
            }
        }
    }

    private String ask(String command) throws IOException {
        commands.write(command + "\n");
        commands.flush();
        StringBuilder answer = new StringBuilder();
        for (String line = answers.readLine(); line != null && !line.isEmpty(); line = answers.readLine()) {
            answer.append(line).append(' ');
        }
        assertThat(answer.toString()).as(command).startsWith("=");
        return answer.substring(1).trim();
    }

    private static List<Point> points(String list, LiveGame replay) {
        return Arrays.stream(list.split("\\s+"))
                .filter(name -> !name.isEmpty())
                .map(name -> Coordinates.GTP.parse(name, replay.size()))
                .sorted()
                .toList();
    }

    /** Debian puts it in a folder that is not on root's PATH. */
    private static Optional<Path> findGnuGo() {
        List<String> folders =
                new ArrayList<>(List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)));
        folders.add("/usr/games");
        return folders.stream()
                .map(folder -> Path.of(folder, "gnugo"))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
