package org.goreferee.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.GameResult.Outcome;
import org.goreferee.GameState.Status;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules.Suicide;
import org.goreferee.Step.Setup;
import org.goreferee.Suggestion;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.goreferee.rules.LiveGame;
import org.goreferee.rules.Switches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Black is to play in every diagram. */
class OpponentTest {
    private LiveGame game;

    @ParameterizedTest
    @EnumSource
    void capturesRatherThanEscapes(Level level) {
        start(Variant.ATARI_GO, """
                . . . . . .
                . . X O . .
                . X O X O .
                . . . . . .
                . . . . . .""");

        assertThat(suggestion(level)).isEqualTo("C2 CAPTURE");
    }

    @ParameterizedTest
    @EnumSource
    void escapesFromAtari(Level level) {
        start(Variant.ATARI_GO, """
                . . . . . . .
                . . . . . . .
                . . . O . . .
                . . O X O . .
                . . . . . . .
                . . X . X . .
                . . . . . . .""");

        assertThat(suggestion(level)).isEqualTo("D3 ESCAPE");
    }

    @Test
    void readsALadderAcrossTheBoard() {
        start(Variant.ATARI_GO, """
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . X O . . . . . .
                . X X X . . . . .
                . . . . . . . . .""");

        assertThat(suggestion(Level.STRONG)).isEqualTo("C4 ATARI");
        while (game.status() == Status.PLAYING) {
            play(Level.STRONG);
        }
        assertThat(game.outcome()).isEqualTo(new Outcome(Color.BLACK, Outcome.Cause.CAPTURES));
    }

    @Test
    void givesUpOneStoneToTakeMoreInASnapback() {
        start(Variant.CAPTURE_3, """
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X X X . . .
                O O O X X . .
                . . O O X . .""");

        assertThat(suggestion(Level.STRONG)).isIn("A1 ATTACK", "B1 ATTACK");
        play(Level.STRONG);
        play(Level.GENTLE);
        play(Level.STRONG);
        assertThat(game.prisoners()).isEqualTo(new Prisoners(6, 1));
    }

    @ParameterizedTest
    @EnumSource
    void keepsItsEyesAndPassesWhenTheGameIsOver(Level level) {
        start(Variant.BASIC, """
                . X . X O . O
                X X X X O O O
                . . . X O . .
                . . . X O . .
                X X X X O . .""");

        assertThat(suggestion(level)).isEqualTo("pass PASS");
    }

    @ParameterizedTest
    @EnumSource
    void leavesASekiAlone(Level level) {
        start(Variant.BASIC, """
                . X O . X O .
                . X O . X O .
                . X O O X O .
                . X X X O O .
                . . . X O . .
                . . . X O . .
                . . . X O . .""");

        assertThat(suggestion(level)).isEqualTo("pass PASS");
    }

    @Test
    void makesTwoEyes() {
        start(Variant.BASIC, """
                . . . . . . .
                . O . O . O .
                O O O O O O O
                X X X X X X O
                X . . . X X O""");

        assertThat(suggestion(Level.STRONG)).startsWith("C1");
    }

    @ParameterizedTest
    @EnumSource
    void playsOnAfterAnEarlyPass(Level level) {
        game = new LiveGame(BoardSize.square(7), Variant.BASIC.rules());
        game.play(Move.stone(Color.BLACK, Point.of(3, 3)));
        game.play(Move.pass(Color.WHITE));

        assertThat(Opponent.suggest(game, level).point()).isNotNull();
    }

    @ParameterizedTest
    @EnumSource
    void playsOnWhereItsOnlyStoneLooksDead(Level level) {
        start(Variant.BASIC, """
                . . . . .
                . . X . .
                . . O . .
                . . O . .
                . . . . .""");

        assertThat(suggestion(level)).doesNotStartWith("pass");
    }

    @ParameterizedTest
    @EnumSource
    void playsOnWhereTheOtherPlayersOpeningLooksHopeless(Level level) {
        start(Variant.BASIC, """
                . . . . .
                . . O . .
                . . X X .
                . . . . .
                . X . . O""");

        assertThat(suggestion(level)).doesNotStartWith("pass");
    }

    @ParameterizedTest
    @EnumSource
    void passesWhenItHasNoRoomLeftToLive(Level level) {
        start(Variant.BASIC, """
                . O . O .
                O O O O O
                . O . O .
                O O O O X
                . . O . .""");

        assertThat(suggestion(level)).isEqualTo("pass PASS");
    }

    @ParameterizedTest
    @EnumSource(names = {"ATARI_GO", "CAPTURE_3", "BASIC"})
    void playsOnlyLegalMovesAndEndsItsGames(Variant variant) {
        Random random = new Random(1);
        for (int number = 0; number < 12; number++) {
            Suicide suicide = number % 3 == 0 ? Suicide.ALLOWED : Suicide.FORBIDDEN;
            BoardSize size = new BoardSize(2 + random.nextInt(4), 2 + random.nextInt(4));
            game = new LiveGame(size, Switches.NONE.withSuicide(suicide).applyTo(variant.rules()));
            while (game.status() != Status.FINISHED) {
                assertThat(game.moveNumber()).as(game.position().toString()).isLessThan(200);
                play(Level.values()[random.nextInt(2)]);
            }
            assertThat(Opponent.suggest(game, Level.STRONG)).isNull();
        }
    }

    @Test
    void doesNotPassWhileHandicapStonesAreDue() {
        game = new LiveGame(BoardSize.square(3), Variant.BASIC.rules());
        game.startFreeHandicap(8);
        for (int stone = 0; stone < 8; stone++) {
            play(Level.GENTLE);
        }
        assertThat(game.position().stones(Color.BLACK)).hasSize(8);
    }

    @ParameterizedTest
    @EnumSource(names = {"ATARI_GO", "BASIC"})
    void theSameGameGetsTheSameMoveAndIsLeftAsItWas(Variant variant) {
        game = new LiveGame(BoardSize.square(7), variant.rules());
        game.play(Move.stone(Color.BLACK, Point.of(2, 3)));
        Position before = game.position();

        assertThat(suggestion(Level.STRONG)).isEqualTo(suggestion(Level.STRONG));
        assertThat(game.position()).isEqualTo(before);
    }

    private void start(Variant variant, String rows) {
        Position position = Position.parse(List.of(rows.split("\n")));
        game = new LiveGame(position.size(), variant.rules());
        game.setUp(Setup.of(position, Color.BLACK));
    }

    private String suggestion(Level level) {
        Suggestion suggestion = Opponent.suggest(game, level);
        Point point = suggestion.point();
        return (point == null ? "pass" : Coordinates.GTP.format(point, game.size())) + " " + suggestion.purpose();
    }

    private void play(Level level) {
        Point point = Opponent.suggest(game, level).point();
        Move move = point == null ? Move.pass(game.toPlay()) : Move.stone(game.toPlay(), point);
        assertThat(game.examine(move)).isNull();
        game.play(move);
    }
}
