package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.record.GameChoice;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.Replayer;
import org.junit.jupiter.api.Test;

/** Sizes at which recursion would overflow the stack, and quadratic work would never end. */
class LargeFilesTest {

    @Test
    void halfAMillionNodesEachNestedInTheLast() {
        Checked checked = Checked.of("(;C[x]".repeat(500_000) + ")".repeat(500_000));
        assertThat(checked.codes()).isEmpty();
        assertThat(checked.body()).isEqualTo("(" + ";C[x]".repeat(500_000) + ")");
    }

    @Test
    void theLastOfAHundredThousandVariationsIsChecked() {
        Checked checked = Checked.of("(;;B[aa]" + "(;W[bb];B[cc])".repeat(99_999) + "(;W[aa]))");
        assertThat(checked.codes()).isEqualTo("occupied");
        assertThat(checked.faults().get(0).path()).containsExactly(100_000);
        assertThat(checked.game().legal()).isTrue();
    }

    @Test
    void aPathThroughThousandsOfForksIsLeftOut() {
        Checked checked = Checked.of("(;(;)".repeat(50_000) + "(;B[?])" + ")".repeat(50_000));
        assertThat(checked.faults().get(0).path()).isNull();
    }

    @Test
    void pastAHundredOfOneCodeTheRestAreCounted() {
        Checked checked = Checked.of("(;" + ";C[a]!".repeat(200_000) + ")");
        assertThat(checked.faults()).hasSize(100);
        assertThat(checked.validation().omitted()).isEqualTo(Map.of(Code.STRAY_TEXT, 199_900));
    }

    @Test
    void everyGameOfAHugeCollectionIsListed() {
        Checked checked = Checked.of("(;SZ[5];B[aa])".repeat(10_050) + "(;PB[last];B[aa];W[aa])");
        assertThat(checked.validation().games()).hasSize(10_051);
        assertThat(checked.validation().games().get(10_050).info().black()).isEqualTo("last");
        assertThat(checked.validation().games().get(10_050).legal()).isFalse();
        assertThat(checked.faults().get(0).game()).isEqualTo(10_051);
    }

    @Test
    void aLongCommentIsWrittenWholeAndALongNameIsNoName() {
        String text = "棋x😀".repeat(50_000);
        Checked checked = Checked.of("(;C[" + text + "]PB[" + text + "])");
        assertThat(checked.game().info().black()).isNull();
        assertThat(checked.body()).isEqualTo("(;C[" + text + "]ORIGINAL[PB:" + text + "])");
    }

    @Test
    void onlyWhatFollowsAForkIsHeldToTheLimitOnMoves() {
        String passes = ";B[];W[]".repeat(50_001);
        assertThat(Checked.of("(;" + passes + ")").game().moveCount()).isEqualTo(100_002);
        assertThatThrownBy(() -> Checked.of("(;(" + passes + ")(;))")).hasMessageContaining("lineMoves");
    }

    @Test
    void aFewBytesCannotBuyMinutesOfWork() {
        assertThatThrownBy(
                        () -> Checked.of("(;SZ[52]RU[Chinese]AB[aa:ZZ];AE[bb][YY]" + "(;W[bb])".repeat(20_000) + ")"))
                .hasMessageContaining("boardWork");
        assertThatThrownBy(() -> Checked.of("(;SZ[52](" + ";AE[aa:ZZ]".repeat(100) + ")(;))"))
                .hasMessageContaining("variationSetup");
    }

    @Test
    void eachLimitIsNamed() {
        ReadLimits limits = new ReadLimits(4, 2);
        assertThat(SgfFile.read("(;;B[aa];W[bb];)", limits)
                        .game(GameChoice.mainLine(1))
                        .moveCount())
                .isEqualTo(2);
        assertThatThrownBy(() -> SgfFile.read("(;;;)(;;)", limits)).hasMessageContaining("4 nodes");
        assertThatThrownBy(() -> Replayer.replay(
                        SgfFile.read("(;B[aa];W[bb];B[cc])", limits).game(GameChoice.mainLine(1)),
                        ReplayOptions.NONE,
                        limits))
                .hasMessageContaining("2 moves");
        assertThatThrownBy(() -> Checked.of("(;" + "X[]".repeat(100_001) + ")"))
                .hasMessageContaining("100000 properties");
        assertThatThrownBy(() -> Checked.of("(;SZ[52]" + ";AB[aa:ZZ]".repeat(1600) + ")"))
                .isInstanceOf(LimitExceeded.class)
                .hasMessageContaining("points set up");
    }
}
