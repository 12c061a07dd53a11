package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Variant;
import org.goreferee.life.ChainGroup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An open board is never settled, and no marking closes it. */
class OpenBoardTest {
    /** Every playout from here may end with one colour wiped out. */
    private static final Diagram TANGLED = Diagram.of("""
            . . . . . . . . .
            . . X O . . . . .
            . . . . . . . . .
            . . X O . X . X .
            . . . X . O X O .
            . . . . . . . . .
            . O O X . O . . .
            . . X O X . . . .
            . . . O X . . . .
            """);

    private static final Diagram THREE_STONES = Diagram.of("""
            . . . . .
            . X . . .
            . . O X .
            . . . . .
            . . . . .
            """);

    /** White's stones have next to no room, but Black has enclosed nothing. */
    private static final Diagram NO_WALLS = Diagram.of("""
            . . . . .
            . X . . .
            . . X . .
            . . . X X
            . . X . O
            """);

    static Stream<Diagram> openBoards() {
        return Stream.of(TANGLED, THREE_STONES, NO_WALLS).flatMap(board -> board.images().stream());
    }

    @ParameterizedTest
    @MethodSource("openBoards")
    void isUnfinishedAndHasNoSafeWinnerEvenAfterTwoPasses(Diagram board) {
        for (Teire teire : Teire.values()) {
            Score score = Scorer.score(board.stopped(Variant.JAPANESE.rules()), null, teire);

            assertThat(score.settled()).isFalse();
            assertThat(score.unfinished()).isTrue();
            assertThat(score.safeWinner()).isNull();
        }
    }

    @Test
    void stonesThatOnlyShareTheOpenMiddleAreNotOneGroup() {
        Diagram corners = Diagram.of("""
                . . . . . . . . . . .
                . . . . . . . . . . .
                . . X . X . . . O . .
                . . . . . . . . . . .
                . . . . . . . . . . .
                . . . . . . . . . . .
                . . . . . . . . . . .
                . . . . . . . . . . .
                . . O . . . . . X . .
                . . . . . . . . . . .
                . . . . . . . . . . .
                """);

        assertThat(corners.score(Teire.ALL).groups())
                .extracting(ChainGroup::stones)
                .contains(List.of(Point.of(2, 2), Point.of(4, 2)), List.of(Point.of(8, 8)));
    }
}
