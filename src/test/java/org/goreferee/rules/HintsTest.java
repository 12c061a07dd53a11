package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Hint;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.junit.jupiter.api.Test;

class HintsTest {
    @Test
    void capturesComeFirstThenEscapesThenAtarisAndHopelessEscapesNever() {
        assertThat(hintsForBlack("""
                O X . . O X
                . . . . . .
                . O . . O O
                O X . . . .
                . O . . . ."""))
                .containsExactly("capture A4: A5", "escape C2: B2", "atari D5: E5", "atari E4: E5", "atari C1: B1");
    }

    @Test
    void aDoubleAtariNamesBothChains() {
        assertThat(hintsForBlack("""
                . . . . . .
                . . X . . .
                . X O . . .
                . . . O X .
                . . . X . .
                . . . . . .""")).containsExactly("double-atari D4: C4 D3", "double-atari C3: C4 D3");
    }

    @Test
    void anAtariThatCanBeTakenAtOnceIsNoHint() {
        assertThat(hintsForBlack("""
                . O . .
                . X . .
                . . . .""")).containsExactly("atari C3: B3");
    }

    @Test
    void aKoThatMayNotBeRetakenIsNoHint() {
        LiveGame game = start("""
                . X O .
                X O . O
                . X O .""");
        game.play(Move.stone(Color.BLACK, Point.of(2, 1)));

        assertThat(game.chainsInAtari()).anyMatch(chain -> chain.liberties().contains(game.koPoint()));
        assertThat(Hints.of(game)).extracting(Hint::point).doesNotContain(game.koPoint());
    }

    private static LiveGame start(String rows) {
        Position position = Position.parse(rows.lines().toList());
        LiveGame game = new LiveGame(position.size(), Variant.CAPTURE_3.rules());
        game.setUp(Setup.of(position, Color.BLACK));
        return game;
    }

    private static List<String> hintsForBlack(String rows) {
        LiveGame game = start(rows);
        return Hints.of(game).stream()
                .map(hint -> hint.tactic().id() + " " + names(List.of(hint.point()), game) + ": "
                        + names(hint.stones(), game))
                .toList();
    }

    private static String names(List<Point> points, LiveGame game) {
        return String.join(
                " ",
                points.stream()
                        .map(point -> Coordinates.GTP.format(point, game.size()))
                        .toList());
    }
}
