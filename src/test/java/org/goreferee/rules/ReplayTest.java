package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.Color.BLACK;
import static org.goreferee.Color.WHITE;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.GameResult.Outcome;
import org.goreferee.GameState.Status;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.goreferee.Violation;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final String KO = """
            . X O .
            X O . O
            . X O .
            . . . .""";

    private LiveGame replay;

    @Test
    void aKoNamesThePointAndTheMoveItWouldRepeat() {
        start(Variant.JAPANESE, KO);
        play("A1", "D1", "C3");

        assertThat(replay.koPoint()).isEqualTo(at("B3"));
        assertThat(replay.examine(stone(WHITE, "B3")))
                .isEqualTo(new Violation(Code.KO, 4, WHITE, at("B3"), 2, false, null));
    }

    @Test
    void setupForgetsTheKoAndTheHistoryUntilItIsUndone() {
        start(Variant.CHINESE, KO);
        play("C3");
        LiveGame.Checkpoint beforeSetup = replay.mark();

        replay.setUp(new Setup(List.of(), List.of(), List.of(), WHITE));
        assertThat(replay.examine(stone(WHITE, "B3"))).isNull();

        replay.rollBack(beforeSetup);
        assertThat(replay.examine(stone(WHITE, "B3")).code()).isEqualTo(Code.KO);
    }

    @Test
    void aCopyAndItsOriginalDoNotSeeEachOthersMovesAsRepetitions() {
        start(Variant.CHINESE, KO);
        LiveGame.Checkpoint start = replay.mark();
        LiveGame early = replay.copy();
        play("A1");
        LiveGame late = replay.copy();
        replay.rollBack(start);

        assertThat(early.examine(stone(BLACK, "A1"))).isNull();
        early.play(stone(BLACK, "A1"));
        late.play(stone(WHITE, "D1"));
        assertThat(replay.examine(stone(BLACK, "A1"))).isNull();
        assertThat(early.examine(stone(WHITE, "D1"))).isNull();
    }

    @Test
    void simpleKoAllowsALongCycleAndFlagsIt() {
        start(Variant.JAPANESE, KO);
        play("C3", "pass", "pass", "B3");

        assertThat(replay.longCycle()).isZero();
    }

    @Test
    void eitherColourMayResumeOnlyUnderJapaneseRules() {
        start(Variant.JAPANESE, KO);
        play("pass", "pass");
        assertThat(replay.status()).isEqualTo(Status.STOPPED);
        assertThat(replay.examine(stone(WHITE, "A1"))).isNull();

        start(Variant.CHINESE, KO);
        play("pass", "pass");
        assertThat(replay.examine(stone(WHITE, "A1")).code()).isEqualTo(Code.OUT_OF_TURN);
        play("A1");
        assertThat(replay.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aResignationEndsTheGameAndIsNoMove() {
        start(Variant.JAPANESE, KO);

        assertThat(replay.resign(WHITE)).isNull();
        assertThat(replay.outcome()).isEqualTo(new Outcome(BLACK, Outcome.Cause.RESIGNATION));
        assertThat(replay.moveCount()).isZero();
        assertThat(replay.legalMoves()).isEmpty();
        assertThat(replay.resign(BLACK).code()).isEqualTo(Code.GAME_OVER);
    }

    @Test
    void inACaptureGameAPlayerWithNoMoveLoses() {
        start(Variant.ATARI_GO, """
                . O O
                O O O
                O O .""");

        assertThat(replay.outcome()).isEqualTo(new Outcome(WHITE, Outcome.Cause.NO_LEGAL_MOVE));
    }

    @Test
    void freeHandicapGivesBlackTheFirstMoves() {
        replay = new LiveGame(BoardSize.square(9), Variant.CHINESE.rules());
        replay.startFreeHandicap(3);
        play("A1", "B2");
        assertThat(replay.toPlay()).isEqualTo(BLACK);
        assertThat(replay.examine(Move.pass(BLACK)).code()).isEqualTo(Code.PASS_NOT_ALLOWED);

        play("C3");
        assertThat(replay.toPlay()).isEqualTo(WHITE);
    }

    @Test
    void aSkippedMoveUsesUpItsNumberAndItsTurn() {
        start(Variant.JAPANESE, KO);

        assertThat(replay.play(stone(BLACK, "B4"))).isFalse();
        assertThat(replay.moveNumber()).isEqualTo(1);
        assertThat(replay.moveCount()).isZero();
        assertThat(replay.toPlay()).isEqualTo(WHITE);
    }

    @Test
    void fixedHandicapFollowsGtpOnSquaresAndRectangles() {
        replay = new LiveGame(new BoardSize(13, 9), Variant.BASIC.rules());

        assertThat(Handicap.fixedPoints(replay.size(), 5))
                .containsExactly(at("D3"), at("K7"), at("D7"), at("K3"), at("G5"));
        assertThat(Handicap.maxFixed(BoardSize.square(6))).isZero();
        assertThat(Handicap.maxFixed(BoardSize.square(7))).isEqualTo(4);
        assertThat(Handicap.maxFixed(BoardSize.square(10))).isEqualTo(4);
    }

    private void start(Variant variant, String diagram) {
        Position position = Position.parse(diagram.lines().toList());
        replay = new LiveGame(position.size(), variant.rules());
        replay.setUp(Setup.of(position, BLACK));
    }

    private void play(String... moves) {
        for (String name : moves) {
            Move move = name.equals("pass") ? Move.pass(replay.toPlay()) : stone(replay.toPlay(), name);
            assertThat(replay.examine(move)).as(name).isNull();
            replay.play(move);
        }
    }

    private Move stone(Color color, String name) {
        return Move.stone(color, at(name));
    }

    private Point at(String name) {
        return Coordinates.GTP.parse(name, replay.size());
    }
}
