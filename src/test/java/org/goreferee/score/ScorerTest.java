package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Count.Teire;
import org.goreferee.Group;
import org.goreferee.Group.Reason;
import org.goreferee.Point;
import org.goreferee.Variant;
import org.goreferee.life.ChainGroup;
import org.junit.jupiter.api.Test;

class ScorerTest {
    private static final Diagram FALSE_EYE = Diagram.of("""
            . . X * X O . .
            . . X X O O . .
            . . . X O . . .
            . . . X O . . .
            . . . X O . . .""");

    private static final Diagram SEKI_WITH_EYES = Diagram.of("""
            . # . @ . @ X . .
            # # # @ @ @ X . .
            O O O X X X X . .
            . . O X . . . . .
            . . O X . . . . .
            . . O X . . . . .""");

    @Test
    void aFalseEyeIsAPointOnlyWithoutTeire() {
        FinalPosition end = FALSE_EYE.end(Variant.JAPANESE);

        assertThat(Scorer.score(end, List.of(), Teire.NONE).black().territory()).isEqualTo(14);
        assertThat(Scorer.score(end, List.of(), Teire.FALSE_EYES).black().territory())
                .isEqualTo(13);
        assertThat(Scorer.score(end, List.of(), Teire.FALSE_EYES).teirePoints()).isEqualTo(FALSE_EYE.points("*"));
    }

    @Test
    void marksAgainstAProofCountButAreNamed() {
        Diagram board = Diagram.of("""
                . X . X O . O . O
                X X X X O O O O O
                o . X X O . . . .
                X X X X O . . . .""");
        FinalPosition end = board.stopped(Variant.JAPANESE.rules());

        assertThat(Scorer.score(end, board.points("o"), Teire.NONE).contradicted())
                .isEmpty();
        assertThat(Scorer.score(end, List.of(), Teire.NONE).contradicted()).isEqualTo(board.points("o"));
        Score disputed = Scorer.score(end, board.points("oO"), Teire.NONE);
        assertThat(disputed.contradicted()).isEqualTo(board.points("O"));
        assertThat(disputed.deadStones()).isEqualTo(board.points("oO"));
    }

    @Test
    void agreedStonesDoNotCloseAnOpenBoard() {
        String empty = (".".repeat(19) + "\n").repeat(9);
        Diagram oneMove = Diagram.of(empty + ".........X.........\n" + empty);

        assertThat(Scorer.score(oneMove.end(Variant.JAPANESE), List.of(), Teire.FALSE_EYES)
                        .isOpen())
                .isTrue();
        assertThat(Scorer.score(FALSE_EYE.end(Variant.JAPANESE), List.of(), Teire.FALSE_EYES)
                        .isOpen())
                .isFalse();
    }

    @Test
    void eyesInSekiCountByAreaOnly() {
        assertThat(SEKI_WITH_EYES.score(Teire.NONE).neutral())
                .containsExactly(Point.of(0, 0), Point.of(2, 0), Point.of(4, 0));
        assertThat(Scorer.score(SEKI_WITH_EYES.end(Variant.AGA), null, Teire.NONE)
                        .neutral())
                .containsExactly(Point.of(2, 0));
    }

    @Test
    void theLastKoGoesToTheStoneInItAndIsNamedAsADoubt() {
        Score score = FALSE_EYE.score(Teire.ALL);

        assertThat(score.deadStones()).isEmpty();
        assertThat(score.teirePoints()).containsExactly(Point.of(3, 0));
        assertThat(score.doubts())
                .containsExactly(new Doubt(Doubt.Topic.OPEN_KO, List.of(Point.of(3, 0), Point.of(4, 0))));
    }

    @Test
    void aGapInAWallIsAnOpenBorder() {
        Diagram gap = Diagram.of("""
                . . . . O . .
                . . X X O . .
                . . X O O . .
                . . X O . . .
                . . X O . . .""");

        assertThat(gap.score(Teire.FALSE_EYES).doubts()).extracting(Doubt::code).contains(Doubt.Topic.OPEN_BORDER);
    }

    @Test
    void openDameAreNoDoubt() {
        Diagram dame = Diagram.of("""
                . . X . O . .
                . . X . O . .
                . . X X O . .
                . . X . O . .
                . . X . O . .""");

        assertThat(dame.score(Teire.FALSE_EYES).doubts()).isEmpty();
        assertThat(dame.score(Teire.ALL).doubts()).isEmpty();
    }

    @Test
    void anEmptyBoardIsAnEvenEstimate() {
        Score score = Diagram.of((".".repeat(19) + "\n").repeat(19)).score(Teire.ALL);

        assertThat(score.result()).isEqualTo("0");
        assertThat(score.settled()).isFalse();
    }

    @Test
    void oneStoneDoesNotOwnALargeBoard() {
        String empty = (".".repeat(19) + "\n").repeat(9);
        Score score = Diagram.of(empty + ".........X.........\n" + empty).score(Teire.ALL);

        assertThat(score.black().territory()).isLessThan(40);
        assertThat(score.settled()).isFalse();
    }

    @Test
    void eachGroupGetsTheReasonThatDecidedIt() {
        Diagram board = Diagram.of("""
                . X . X O . . . . .
                X X X X O . . O O O
                O O O O O . O O x x
                . . . . . . O x x .""");

        assertThat(board.score(Teire.NONE).groups())
                .extracting(ChainGroup::color, ChainGroup::status, ChainGroup::reason)
                .containsExactly(
                        tuple(Color.BLACK, Group.Status.ALIVE, Reason.PROVED_ALIVE),
                        tuple(Color.WHITE, Group.Status.ALIVE, Reason.TWO_EYES),
                        tuple(Color.BLACK, Group.Status.DEAD, Reason.CANNOT_MAKE_TWO_EYES));
    }
}
