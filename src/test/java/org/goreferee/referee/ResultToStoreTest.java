package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Diagnostic;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.Variant.Placement;
import org.goreferee.record.GameChoice;
import org.goreferee.record.ReadLimits;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The result is right or null, and the file written from a ruling gives that ruling again. */
class ResultToStoreTest {
    private static final Referee REFEREE = new Referee(ReadLimits.DEFAULT);

    /** Black has 21 points and White 14, or 28 and 21 by area. */
    private static final String BOARD = "AB[da:dg]AW[ea:eg];B[];W[])";

    private static ScoreResult score(String sgf, RuleChoices choices) {
        return REFEREE.score(
                REFEREE.game(REFEREE.read(sgf), GameChoice.mainLine(1)),
                new ReplayOptions(choices, Coordinates.GTP, null, null),
                CountChoices.NONE);
    }

    private static void assertResult(String sgf, RuleChoices choices, String result) {
        ScoreResult scored = score(sgf, choices);
        assertThat(Objects.toString(scored.result(), null)).isEqualTo(result);
        String written = JudgedGameWriter.write(scored).toString();
        assertThat(score(written, RuleChoices.NONE).result()).as(written).isEqualTo(scored.result());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KM[6.5]                                         | B+0.5 |
            RU[Japanese]                                    | B+7   |
            RE[B+0.5]                                       |       | komi-doubtful
            KM[six]                                         |       | invalid-value komi-doubtful
            KM[65]                                          |       | komi-doubtful
            KM[6]RE[B+0.5]                                  |       | komi-contradicted
            AP[foxwq]KM[0]                                  |       | komi-doubtful
            AP[foxwq]KM[0]RE[B+7]                           | B+7   |
            AP[foxwq]KM[0]RE[B+0.5]                         | B+0.5 | komi-inferred
            AP[foxwq]KM[0]RE[B+1.5]                         |       | komi-inferred
            AP[foxwq]KM[0]RE[W+R]                           | W+R   | komi-doubtful
            RU[GOE]                                         |       | komi-doubtful
            KM[6.5]RU[house]                                |       | unknown-rules
            KM[3.75]                                        |       | komi-scaled rules-doubtful
            KM[6.5]RU[koSPIGHTscoreAREAtaxNONEsui0]         |       | rules-unsupported
            KM[6.5]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0new1] |      | rules-unsupported
            KM[0.5]RU[Chinese]HA[2]                         |       | handicap-mismatch out-of-turn
            KM[0.5]RU[Japanese]HA[2]                        | B+6.5 | handicap-mismatch out-of-turn
            KM[6.5]RE[W+Illegal]                            | W+F   | nonstandard-value
            KM[6.5]RE[W+]                                   | W+    |
            KM[6.5]RE[B+]                                   | B+0.5 |
            """)
    void aDoubtLeavesNoResultAndCleaningHidesNone(String info, String result, String codes) {
        String sgf = "(;SZ[7]" + info + BOARD;
        assertResult(sgf, RuleChoices.NONE, result);
        Checked checked = Checked.of(sgf);
        assertThat(checked.codes().split(" "))
                .containsExactlyInAnyOrder(requireNonNullElse(codes, "").split(" "));
        assertResult(checked.written(), RuleChoices.NONE, result);
        if (result == null) {
            assertThat(Checked.of(checked.written()).codes()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AP[foxwq]KM[0]                          |     | 6.5 |         | B+0.5
            RU[GOE]                                 |     | 8   |         | W+1
            KM[6]RE[B+0.5]                          |     | 6.5 |         |
            KM[6]RE[B+0.5]                          | 6   |     |         | B+1
            KM[6.5]RE[B+0.5]                        | 6   |     |         | B+1
            AP[foxwq]KM[0]                          | 0   |     |         | B+7
            KM[6.5]RU[koSPIGHTscoreAREAtaxNONEsui0] |     |     | CHINESE | B+0.5
            RE[?]                                   |     |     | ING     |
            """)
    void aRequestSettlesADoubt(String info, Double komi, Double defaultKomi, Variant variant, String result) {
        RuleChoices choices = new RuleChoices(
                variant,
                null,
                Switches.NONE,
                komi == null ? null : Quarters.nearest(komi),
                defaultKomi == null ? null : Quarters.nearest(defaultKomi),
                null);
        assertResult("(;SZ[7]" + info + BOARD, choices, result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A1,K1,B1",
                "A1,A12",
                "A1,U9",
                "W A1",
                "A1,B B1",
                "A1,resign,B1",
                "A1,A1",
                "A1,pass,pass,resign,resign,B1"
            })
    void anIllegalMoveListAndItsFileGetTheSameVerdict(String moves) {
        MoveList list = new MoveList(
                BoardSize.square(9),
                List.of(moves.split(",")),
                Placement.FIXED,
                List.of(),
                List.of(),
                null,
                Prisoners.NONE,
                null);
        for (OnIllegal onIllegal : OnIllegal.values()) {
            ReplayOptions options = new ReplayOptions(RuleChoices.NONE, Coordinates.GTP, null, onIllegal);
            ReplayResult sent = REFEREE.replay(REFEREE.game(list, options), options);
            String written = JudgedGameWriter.write(sent).toString();
            ReplayResult stored =
                    REFEREE.replay(REFEREE.game(REFEREE.read(written), GameChoice.mainLine(1)), ReplayOptions.NONE);
            assertThat(verdict(stored)).as(written).isEqualTo(verdict(sent)).isNotEmpty();
            assertThat(stored.position()).isEqualTo(sent.position());
            assertThat(Checked.of(written).validation().valid()).isFalse();
        }
    }

    private static List<String> verdict(ReplayResult replay) {
        return replay.violations().stream()
                .map(found -> found.code() + " " + found.move())
                .toList();
    }

    @Test
    void replayAndValidationNameAMoveAlike() {
        String sgf = "(;SZ[9];B[aa];B[zz])";
        assertThat(score(sgf, RuleChoices.NONE)
                        .replay()
                        .diagnostics()
                        .listed()
                        .get(2)
                        .arguments())
                .containsExactly("zz");
        assertThat(Checked.of(sgf).faults()).extracting(Diagnostic::arguments).containsOnly(List.of("zz"));
    }

    @Test
    void aReplayIsBoundedInWhatItListsAndStopsWhenTold() {
        String captures = "(;SZ[52]" + ";AB[aa:ZZ];AE[aa];W[aa]".repeat(100) + ")";
        assertThatThrownBy(() -> score(captures, RuleChoices.NONE)).hasMessageContaining("capturedStones");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> score(captures, RuleChoices.NONE)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (;SZ[19];B[dd]TB[dd]TW[aa])                                                     |
        (;SZ[7]KM[6.5]AB[da:dg]AW[ea:eg][aa]TB[aa])                                     | B+1.5
        (;SZ[5]KM[0.5]RU[Chinese]AB[ba:be]AW[da:de]PL[B])                               | B+0.5
        (;SZ[7]KM[7]RU[GOE]AB[da:dg]AW[ea:eg];B[];W[])                                  | B+
        (;SZ[5:3]KM[0]RU[Tromp-Taylor]AB[ca:cc][ab:bb][da:dc]AW[aa];B[];W[])            | B+12
        (;SZ[5:3]KM[0]RU[koPOSITIONALscoreAREAtaxNONEsui1]AB[ca:cc][ab:bb][da:dc]AW[aa];B[];W[]) | B+15
        """)
    void theBoardMustBeSureToo(String sgf, String result) {
        assertResult(sgf, RuleChoices.NONE, result);
    }
}
