package org.goreferee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The result is right or null, and the file written from a verdict gives that verdict again. */
class ResultToStoreTest {
    private static final Referee REFEREE = Referee.create();

    /** Black has 21 points and White 14, or 28 and 21 by area. */
    private static final String BOARD = "AB[da:dg]AW[ea:eg];B[];W[])";

    /** The same walls, with Black's last stone played and no pass after it. */
    private static final String NO_PASSES = "AB[da:df]AW[ea:eg];B[dg])";

    private static Verdict score(String sgf, GameOptions options) {
        return REFEREE.score(REFEREE.readText(sgf).game(1), options);
    }

    /** The result, or else the reason for none and the winner if there is one. */
    private static String ruling(Verdict verdict) {
        return verdict.result()
                .map(GameResult::toString)
                .orElseGet(() -> verdict.noResult().orElseThrow().id()
                        + verdict.winner().map(color -> " " + color.id()).orElse(""));
    }

    private static void assertRuling(String sgf, GameOptions options, String expected) {
        Verdict verdict = score(sgf, options);
        assertThat(ruling(verdict)).isEqualTo(expected);
        verdict.result()
                .ifPresent(result -> assertThat(verdict.winner().orElse(null)).isEqualTo(result.winner()));
        String written = verdict.sgf().toString();
        assertThat(ruling(score(written, GameOptions.defaults()))).as(written).isEqualTo(expected);
        if (verdict.result().isEmpty() && !sgf.contains("RE[")) {
            assertThat(written.replace("GOREFEREE[", "")).doesNotContain("RE[");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KM[6.5]                                          | B+0.5                 |
            RU[Japanese]                                     | komi-unknown          |
            RU[Japanese]RE[B+7]                              | B+7                   |
            RE[B+0.5]                                        | disputed black        | komi-doubtful
            KM[six]                                          | komi-unknown          | invalid-value komi-doubtful
            KM[65]                                           | komi-unknown          | komi-doubtful
            KM[6]RE[B+0.5]                                   | disputed black        | komi-contradicted
            KM[6.5]RE[B+4.5]                                 | disputed black        |
            KM[6.5]RE[W+0.5]                                 | disputed              |
            AP[foxwq]KM[0]                                   | komi-unknown          | komi-doubtful
            AP[foxwq]KM[0]RE[B+7]                            | B+7                   |
            AP[foxwq]KM[0]RE[B+0.5]                          | B+0.5                 | komi-inferred
            AP[foxwq]KM[0]RE[B+1.5]                          | disputed black        | komi-inferred
            AP[foxwq]KM[0]RE[W+R]                            | W+R                   | komi-doubtful
            RU[GOE]                                          | komi-unknown          | komi-doubtful
            KM[6.5]RU[house]                                 | rules-unknown black   | unknown-rules
            KM[3.75]                                         | rules-unknown white   | komi-scaled rules-doubtful
            KM[6.5]RU[koSPIGHTscoreAREAtaxNONEsui0]          | rules-unknown         | rules-unsupported
            KM[6.5]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0new1] | rules-unknown         | rules-unsupported
            KM[0.5]RU[Chinese]HA[2]                          | record-doubtful       | handicap-mismatch out-of-turn
            KM[0.5]RU[Japanese]HA[2]                         | B+6.5                 | handicap-mismatch out-of-turn
            KM[6.5]RE[W+Illegal]                             | W+F                   | nonstandard-value
            KM[6.5]RE[W+]                                    | W+                    |
            KM[6.5]RE[B+]                                    | B+0.5                 |
            """)
    void aDoubtLeavesNoResultAndCleaningHidesNone(String info, String ruling, String codes) {
        String sgf = "(;SZ[7]" + info + BOARD;
        assertRuling(sgf, GameOptions.defaults(), ruling);
        Checked checked = Checked.of(sgf);
        assertThat(checked.codes().split(" "))
                .containsExactlyInAnyOrder(Objects.toString(codes, "").split(" "));
        assertRuling(checked.written(), GameOptions.defaults(), ruling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AP[foxwq]KM[0]                          |     | 6.5 |         | B+0.5
            RU[GOE]                                 |     | 8   |         | W+1
            KM[6]RE[B+0.5]                          |     | 6.5 |         | disputed black
            RE[B+0.5]                               |     | 7.5 |         | disputed
            KM[6]RE[B+0.5]                          | 6   |     |         | B+1
            KM[6.5]RE[B+0.5]                        | 6   |     |         | B+1
            KM[6.5]RE[B+4.5]                        |     |     | CHINESE | B+0.5
            AP[foxwq]KM[0]                          | 0   |     |         | B+7
            KM[6.5]RU[koSPIGHTscoreAREAtaxNONEsui0] |     |     | CHINESE | B+0.5
            RE[?]                                   |     |     | ING     | komi-unknown
            """)
    void aRequestSettlesADoubtButADefaultOverrulesNothing(
            String info, Double komi, Double defaultKomi, Variant variant, String ruling) {
        GameOptions options = GameOptions.defaults();
        options = komi == null ? options : options.withKomi(komi);
        options = defaultKomi == null ? options : options.withDefaultKomi(defaultKomi);
        assertRuling("(;SZ[7]" + info + BOARD, variant == null ? options : options.withVariant(variant), ruling);
    }

    @Test
    void aPlayedOutCountIsAnEstimateUnlessTheRecordGivesTheSame() {
        assertRuling("(;SZ[7]RU[Japanese]KM[0.5]" + NO_PASSES, GameOptions.defaults(), "played-out black");
        assertRuling("(;SZ[7]RU[Japanese]KM[0.5]RE[B+6.5]" + NO_PASSES, GameOptions.defaults(), "B+6.5");
        assertRuling("(;SZ[7]RU[Japanese]KM[0.5]RE[B+]" + NO_PASSES, GameOptions.defaults(), "B+");
    }

    @Test
    void aFileWithoutKomiHasAWinnerIfNoUsualKomiWouldChangeIt() {
        assertRuling("(;SZ[7]RU[Japanese]AB[ea:eg]AW[fa:fg];B[];W[])", GameOptions.defaults(), "komi-unknown black");
        assertRuling("(;SZ[7]RU[Japanese]AB[ca:cg]AW[da:dg];B[];W[])", GameOptions.defaults(), "komi-unknown white");
    }

    @Test
    void aFileWithoutRulesHasNoResultIfAnAreaCountWouldChangeTheWinner() {
        // Black's two extra stones cost two points by territory, and nothing by area.
        String board = "AB[da:dg][bb][bf]AW[ea:eg];B[];W[])";
        assertRuling("(;SZ[7]KM[6.5]" + board, GameOptions.defaults(), "rules-unknown");
        assertRuling("(;SZ[7]KM[6.5]" + board, GameOptions.defaults().withDefaultVariant(Variant.JAPANESE), "W+1.5");
        assertRuling("(;SZ[7]KM[6.5]RE[B+0.5]" + board, GameOptions.defaults(), "B+0.5");
        Replay byArea =
                score("(;SZ[7]KM[6.5]RE[B+0.5]" + board, GameOptions.defaults()).replay();
        assertThat(byArea.settings().rules().variant()).isEqualTo(Variant.CHINESE);
        assertThat(byArea.diagnostics()).extracting(Diagnostic::code).contains(Code.RULES_INFERRED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KM[6.5]RE[B+1.5]               | 5.5
            KM[6.5]RE[B+0.5]AB[bb][bf]     | chinese
            KM[6.5]RE[W+20.5]AW[bb]        | B6
            KM[6.5]RE[B+30.5]              | No other rules
            """)
    void aDisputeStatesBothResultsAndWhatWouldExplainIt(String info, String explanation) {
        Verdict verdict = score("(;SZ[7]RU[Japanese]" + info + ";" + BOARD, GameOptions.defaults());
        assertThat(verdict.replay().diagnostics())
                .filteredOn(found -> found.code() == Code.RESULT_DISPUTED)
                .map(REFEREE.language("en")::describe)
                .singleElement()
                .asString()
                .contains(
                        String.valueOf(verdict.replay().info().result()),
                        verdict.count().orElseThrow().toString(),
                        explanation);
    }

    @Test
    void aBarePositionIsCountedAsAMoveListButNotAsAFile() {
        String sgf = "(;SZ[7]RU[Japanese]KM[6.5]AB[da:dg]AW[ea:eg])";
        assertRuling(sgf, GameOptions.defaults(), "no-moves");
        Position walls = REFEREE.replay(REFEREE.readText(sgf).game(1)).position();
        Verdict sent = REFEREE.score(Game.builder(walls.size())
                .setUp(walls.stones(Color.BLACK), walls.stones(Color.WHITE))
                .build());
        assertThat(ruling(sent)).isEqualTo("B+0.5");
        assertThat(ruling(score(sent.sgf().toString(), GameOptions.defaults()))).isEqualTo("B+0.5");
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
        BoardSize size = BoardSize.square(9);
        Game.Builder game = Game.builder(size);
        for (String move : moves.split(",")) {
            switch (move) {
                case "pass" -> game.pass();
                case "resign" -> game.resign();
                case "W A1" -> game.play(Move.stone(Color.WHITE, Point.gtp("A1", size)));
                case "B B1" -> game.play(Move.stone(Color.BLACK, Point.gtp("B1", size)));
                default -> game.play(Point.gtp(move, size));
            }
        }
        for (OnIllegal onIllegal : OnIllegal.values()) {
            Replay sent = REFEREE.replay(game.build(), GameOptions.defaults().withOnIllegal(onIllegal));
            String written = sent.sgf().toString();
            Replay stored = REFEREE.replay(REFEREE.readText(written).game(1));
            assertThat(violations(stored))
                    .as(written)
                    .isEqualTo(violations(sent))
                    .isNotEmpty();
            assertThat(stored.position()).isEqualTo(sent.position());
            assertThat(Checked.of(written).validation().valid()).isFalse();
        }
    }

    private static List<String> violations(Replay replay) {
        return replay.violations().stream()
                .map(found -> found.code() + " " + found.move())
                .toList();
    }

    @Test
    void replayAndValidationNameAMoveAlike() {
        String sgf = "(;SZ[9];B[aa];B[zz])";
        assertThat(score(sgf, GameOptions.defaults())
                        .replay()
                        .diagnostics()
                        .get(2)
                        .arguments())
                .containsExactly("zz");
        assertThat(Checked.of(sgf).faults()).extracting(Diagnostic::arguments).containsOnly(List.of("zz"));
    }

    @Test
    void aReplayIsBoundedInWhatItListsAndStopsWhenTold() {
        String captures = "(;SZ[52]" + ";AB[aa:ZZ];AE[aa];W[aa]".repeat(100) + ")";
        assertThatThrownBy(() -> score(captures, GameOptions.defaults())).hasMessageContaining("capturedStones");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> score(captures, GameOptions.defaults())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[19]KM[6.5];B[dd]TB[dd]TW[aa])                                                       | unfinished
            (;SZ[9]KM[6.5]RU[Japanese];B[cc];W[gg];B[];W[])                                          | unfinished
            (;SZ[7]KM[6.5]RU[Japanese]AB[da:dg]AW[ea:eg][aa];B[];W[]TB[aa]TW[gg])                    | B+1.5
            (;SZ[7]KM[7]RU[GOE]AB[da:dg]AW[ea:eg];B[];W[])                                           | B+
            (;SZ[5:3]KM[0]RU[Tromp-Taylor]AB[ca:cc][ab:bb][da:dc]AW[aa];B[];W[])                     | B+12
            (;SZ[5:3]KM[0]RU[koPOSITIONALscoreAREAtaxNONEsui1]AB[ca:cc][ab:bb][da:dc]AW[aa];B[];W[]) | B+15
            """)
    void theBoardMustBeSureToo(String sgf, String ruling) {
        assertRuling(sgf, GameOptions.defaults(), ruling);
    }
}
