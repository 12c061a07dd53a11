package org.goreferee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.goreferee.Position.Prisoners;
import org.goreferee.RefereeException.InvalidOption;
import org.junit.jupiter.api.Test;

class GameStateTest {
    private static final Referee REFEREE = Referee.create();
    private static final BoardSize SIZE = BoardSize.square(9);

    private static Point at(String name) {
        return Point.gtp(name, SIZE);
    }

    private static GameState after(Variant variant, String moves) {
        GameState state = GameState.start(variant, SIZE);
        for (String move : moves.split(" ")) {
            assertThat("pass".equals(move) ? state.pass() : state.play(at(move)))
                    .isInstanceOf(Move.Played.class);
        }
        return state;
    }

    @Test
    void aLegalMoveSaysWhatItCapturedAndAnIllegalOneChangesNothing() {
        GameState state = after(Variant.JAPANESE, "A2 A1");
        assertThat(state.play(at("B1")))
                .isEqualTo(new Move.Played(3, Move.stone(Color.BLACK, at("B1")), List.of(at("A1"))));
        Position before = state.position();
        assertThat(state.play(at("A1")))
                .isInstanceOfSatisfying(
                        Violation.class,
                        violation -> assertThat(violation.code()).isEqualTo(Code.SUICIDE));
        assertThat(state.position()).isEqualTo(before);
        assertThat(state.toPlay()).isEqualTo(Color.WHITE);
        assertThat(state.prisoners()).isEqualTo(new Prisoners(1, 0));
    }

    @Test
    void undoBringsBackTheKoThePrisonersAndTheTurn() {
        GameState state = after(Variant.JAPANESE, "A2 B2 B1 C1 pass A1 J9");
        assertThat(state.koPoint()).isEmpty();
        assertThat(state.undo()).isTrue();
        assertThat(state.koPoint()).contains(at("B1"));
        assertThat(state.undo()).isTrue();
        assertThat(state.prisoners()).isEqualTo(Prisoners.NONE);
        assertThat(state.toPlay()).isEqualTo(Color.WHITE);
        assertThat(GameState.start(Variant.JAPANESE, SIZE).undo()).isFalse();
    }

    @Test
    void aColourMayMoveTwiceOnlyWhereThatIsAskedFor() {
        GameState state = after(Variant.CHINESE, "E5");
        Move again = Move.stone(Color.BLACK, at("C3"));
        assertThat(state.examine(again).map(Violation::code)).contains(Code.OUT_OF_TURN);
        assertThat(state.playAnyTurn(again)).isInstanceOf(Move.Played.class);
        Replay replay = REFEREE.replay(state.game());
        assertThat(replay.legal()).isTrue();
        assertThat(replay.position()).isEqualTo(state.position());
    }

    @Test
    void theGameOfAStateKeepsItsSettingsAndItsResignation() {
        Game.Settings settings =
                Game.Settings.of(Variant.AGA, SIZE).withKomi(0.5).withHandicap(2);
        GameState state = GameState.start(settings);
        assertThat(state.toPlay()).isEqualTo(Color.WHITE);
        state.play(at("E5"));
        assertThat(state.resign(Color.WHITE)).isEmpty();
        Replay stored = REFEREE.replay(
                REFEREE.readText(REFEREE.score(state.game()).sgf().toString()).game(1));
        assertThat(stored.settings()).isEqualTo(settings);
        assertThat(stored.position()).isEqualTo(state.position());
        assertThat(stored.result().map(GameResult::toString)).contains("B+R");
    }

    @Test
    void playingOnFromAReplayLeavesTheReplayAsItWas() {
        Replay replay = REFEREE.replay(
                REFEREE.readText("(;SZ[9]KM[7];B[cc];W[gg];B[gc])").game(1),
                GameOptions.defaults().withUntilMove(2));
        GameState state = replay.state();
        state.play(at("E5"));
        assertThat(replay.state().moveCount()).isEqualTo(2);
        assertThat(REFEREE.replay(state.game()).moves())
                .extracting(played -> played.move().point())
                .containsExactly(at("C7"), at("G3"), at("E5"));
    }

    @Test
    void aStateAndTheReplayOfItsGameAgreeAfterRandomPlay() {
        Random random = new Random(1);
        for (Variant variant : Variant.values()) {
            GameState state = GameState.start(variant, BoardSize.square(4));
            for (int tries = 0; tries < 200; tries++) {
                switch (random.nextInt(12)) {
                    case 0 -> state.pass();
                    case 1 -> state.undo();
                    default -> state.play(Point.of(random.nextInt(4), random.nextInt(4)));
                }
                GameState replayed = REFEREE.replay(state.game()).state();
                assertThat(facts(replayed)).isEqualTo(facts(state));
            }
        }
    }

    private static List<Object> facts(GameState state) {
        return List.of(state.position(), state.toPlay(), state.prisoners(), state.status(), state.legalMoves());
    }

    @Test
    void whatDoesNotFitTheBoardIsRefused() {
        assertThatThrownBy(() -> GameState.start(
                        Game.Settings.of(Variant.JAPANESE, BoardSize.square(5)).withHandicap(2)))
                .isInstanceOf(InvalidOption.class);
        assertThatThrownBy(() -> GameState.start(Game.Settings.of(Variant.JAPANESE, SIZE), List.of(Point.of(9, 9))))
                .isInstanceOf(InvalidOption.class);
        assertThatThrownBy(() -> GameOptions.defaults().withKomi(6.3)).hasMessageContaining("multiple of 0.25");
    }
}
