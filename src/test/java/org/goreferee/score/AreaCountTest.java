package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant;
import org.goreferee.rules.Switches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreaCountTest {
    private static final Rules CHINESE = Variant.CHINESE.rules();
    private static final Rules WITH_BUTTON = Switches.NONE.withButton(true).applyTo(CHINESE);

    private static final Diagram FIVE_DAME = Diagram.of(". . X . O . .\n".repeat(5));

    private static final Diagram SEKI_WITH_EYES = Diagram.of("""
            . # . @ . @ X . .
            # # # @ @ @ X . .
            O O O X X X X . .
            . . O X . . . . .
            . . O X . . . . .
            . . O X . . . . .""");

    @ParameterizedTest
    @CsvSource({"BLACK, B+1", "WHITE, W+1"})
    void thePlayerToMoveGetsTheOddDame(Color toPlay, String result) {
        Score score = Scorer.score(FIVE_DAME.end(CHINESE, toPlay), null, Teire.ALL);

        assertThat(score.result()).isEqualTo(result);
        assertThat(score.settled()).isTrue();
        assertThat(score.teire()).isEqualTo(Teire.ALL);
        assertThat(score.playedOut()).hasSize(5).allMatch(point -> point.column() == 3);
        assertThat(score.neutral()).isEmpty();
        assertThat(score.black().territory()).isEqualTo(score.blackTerritory().size());
        assertThat(score.black().total().plus(score.white().total())).isEqualTo(Quarters.ofPoints(35));
    }

    @Test
    void aForcedDefenceCostsATurnAndNoPoint() {
        Diagram board = Diagram.of("""
                . . X * X X . O . .
                . . X X O O O O . .
                . . . X O . . . . .
                . . . X . O . . . .
                . . . X . O . . . .""");

        // Four turns: White takes two dame, and Black one dame and the defence.
        for (Color toPlay : Color.values()) {
            Score score = Scorer.score(board.end(CHINESE, toPlay), List.of(), Teire.ALL);
            assertThat(score.result()).isEqualTo("W+4");
            assertThat(score.teirePoints()).isEmpty();
            assertThat(score.blackTerritory()).containsAll(board.points("*"));
        }
    }

    @Test
    void theOutsideLibertiesOfASekiAreDameAndItsSharedOnesAreNot() {
        Diagram board = Diagram.of("""
                . # . @ . @ . X .
                # # # @ @ @ X X .
                O O O X X X X . .
                . . O X . . . . .
                . . O X . . . . .
                . . O X . . . . .
                . . O X . . . . .
                . . O X . . . . .
                . . O X . . . . .""");
        Score score = Scorer.score(board.end(CHINESE, Color.WHITE), List.of(), Teire.ALL);

        assertThat(score.neutral()).containsExactly(Point.of(2, 0));
        assertThat(score.whiteTerritory()).contains(Point.of(4, 0), Point.of(6, 0));
    }

    @Test
    void afterTwoPassesTheBoardCountsAsItStands() {
        Score score = Scorer.score(FIVE_DAME.stopped(CHINESE), null, Teire.ALL);

        assertThat(score.result()).isEqualTo("0");
        assertThat(score.teire()).isEqualTo(Teire.NONE);
        assertThat(score.neutral()).hasSize(5);
        assertThat(score.settled()).isTrue();
    }

    @Test
    void anOddDameThatIsNotPlayedOutIsADoubt() {
        Score score = Scorer.score(FIVE_DAME.end(Variant.CHINESE), List.of(), Teire.FALSE_EYES);

        assertThat(score.result()).isEqualTo("0");
        assertThat(score.doubts()).containsExactly(new Doubt(Doubt.Topic.OPEN_BORDER, score.neutral()));
    }

    @Test
    void blackWinsATieUnderIngsRules() {
        Score score = Scorer.score(FIVE_DAME.stopped(Variant.ING.rules()), null, Teire.NONE);

        assertThat(score.winner()).isEqualTo(Color.BLACK);
        assertThat(score.result()).isEqualTo("B+0");
    }

    @Test
    void theButtonGoesToWhoeverPassesFirst() {
        assertThat(Scorer.score(FIVE_DAME.stopped(WITH_BUTTON), null, Teire.NONE)
                        .result())
                .isEqualTo("B+0.5");
        // Black takes the last dame, so White passes first.
        Score playedOut = Scorer.score(FIVE_DAME.end(WITH_BUTTON, Color.BLACK), null, Teire.ALL);
        assertThat(playedOut.white().button()).isEqualTo(new Quarters(2));
        assertThat(playedOut.result()).isEqualTo("B+0.5");
    }

    @ParameterizedTest
    @CsvSource({"NONE, 22, 7, 0", "SEKI, 21, 6, 0", "ALL, 21, 6, -2"})
    void taxTakesTheEyesOfSekisAndTwoPointsOfEveryOtherGroup(Tax tax, int black, int white, int groupTax) {
        Score score = Scorer.score(
                SEKI_WITH_EYES.stopped(Switches.NONE.withTax(tax).applyTo(CHINESE)), List.of(), Teire.NONE);

        assertThat(List.of(score.black().territory(), score.white().territory()))
                .containsExactly(black, white);
        assertThat(List.of(score.black().groupTax(), score.white().groupTax())).containsOnly(groupTax);
    }

    @Test
    void eachIndependentGroupIsTaxed() {
        Diagram board = Diagram.of(". . X O . . O X . .\n".repeat(5));
        Score score =
                Scorer.score(board.stopped(Switches.NONE.withTax(Tax.ALL).applyTo(CHINESE)), List.of(), Teire.NONE);

        assertThat(score.black().groupTax()).isEqualTo(-4);
        assertThat(score.white().groupTax()).isEqualTo(-2);
        assertThat(score.result()).isEqualTo("B+8");
    }

    @ParameterizedTest
    @CsvSource({"NONE, 0", "ALL_BUT_ONE_STONE, W+2", "EVERY_STONE, W+3"})
    void whiteIsCompensatedAsTheSwitchSays(Compensation compensation, String result) {
        Rules rules = Switches.NONE.withCompensation(compensation).applyTo(CHINESE);
        FinalPosition end = new FinalPosition(
                FIVE_DAME.position(), Color.BLACK, Prisoners.NONE, rules, Quarters.ZERO, 3, true, Color.BLACK);

        assertThat(Scorer.score(end, null, Teire.NONE).result()).isEqualTo(result);
    }
}
