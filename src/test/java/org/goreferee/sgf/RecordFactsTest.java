package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.GameResult;
import org.goreferee.Move;
import org.goreferee.Node;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Clock;
import org.goreferee.Node.Judgement;
import org.goreferee.Node.Label;
import org.goreferee.Node.MarkShape;
import org.goreferee.Node.MarkedPoint;
import org.goreferee.Point;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.record.Annotations;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameTree;
import org.goreferee.record.LineNodes;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.StoredSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a record says beside its moves: the habits of its writer, its clocks and its judgements. */
class RecordFactsTest {
    private static GameRecord game(String sgf) {
        return Checked.of(sgf).file().game(new GameChoice(1, List.of(), null, true));
    }

    private static List<Node> nodes(String sgf) {
        return LineNodes.of(game(sgf), Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RU[Chinese]PC[(CGOS) 9x9 Computer Go Server]        | [NO_STONES_LIFTED]
            RU[Chinese]PB[Leela Zero 0.17 a]PW[Leela Zero 0.17 b] | [NO_STONES_LIFTED]
            RU[Chinese]PB[Leela Zero 0.17 a]PW[Ann]             | []
            RU[Japanese]PC[(CGOS) 9x9 Computer Go Server]       | []
            RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]               | [CLEANUP_PHASES]
            RU[koSIMPLEscoreAREAtaxNONEsui0]                    | []
            RE[W+0.0]                                           | [ZERO_MARGIN]
            RE[W+]                                              | []
            """)
    void aTraitIsFoundAndOutlivesCleaning(String properties, String traits) {
        String sgf = "(;" + properties + ")";
        assertThat(game(sgf).info().traits()).hasToString(traits);
        assertThat(game(Checked.of(sgf).written()).info().traits()).hasToString(traits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;RE[see the report])                | [RESULT_UNREADABLE]
            (;RE[unknown])                       | []
            (;RE[? (no more moves are known)])   | []
            (;AB[zz][aa])                        | [STONES_MISSING]
            (;;B[aa]);W[bb])                     | [STONES_MISSING]
            (;RE[B+R];B[aa];W[?];B[bb])          | [INCOMPLETE]
            (;;B[aa];W[b                         | [INCOMPLETE]
            (;;B[aa](;W[bb])(;W[?]))             | []
            """)
    void aDoubtIsFoundAndOutlivesCleaning(String sgf, String doubts) {
        assertThat(game(sgf).info().doubts()).hasToString(doubts);
        assertThat(game(Checked.of(sgf).written()).info().doubts()).hasToString(doubts);
    }

    @Test
    void aLostMoveIsMarkedEvenPastTheListedFindings() {
        String clean = Checked.of("(;" + "(;B[?])".repeat(150) + ")").written();
        assertThat(Checked.of(clean)
                        .file()
                        .game(new GameChoice(1, List.of(150), null))
                        .info()
                        .doubts())
                .containsExactly(RecordDoubt.INCOMPLETE);
    }

    @Test
    void emptyMarksDoNotBecomeAnAgreementByCleaning() {
        assertThat(game(Checked.of("(;;B[aa];W[]TB[]TW[])").written()).marks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Both lost | Void
            雙負      | Void
            BL        | Void
            白方犯规  | B+F
            黑弃权，白胜 | W+F
            """)
    void aForfeitNamesItsLoser(String words, String result) {
        assertThat(game("(;RE[" + words + "])").info().result()).hasToString(result);
    }

    @ParameterizedTest
    @CsvSource({"GM[q5go-1]TO[1], false", "GM[q5go-2]MASK[aa], false", "GM[q5go-1]TO[0], true", "GM[1]TO[3], true"})
    void aBoardWithJoinedEdgesOrHolesIsNotPlayed(String properties, boolean playable) {
        Checked checked = Checked.of("(;" + properties + ";B[bb])");
        assertThat(checked.validation().valid()).isEqualTo(playable);
        assertThat(Checked.of(checked.written()).validation().valid()).isEqualTo(playable);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"sgf": "(;;B[aa])", "komi": 7.5, "result": "B+R", "white": "A]nn"} | (;KM[7.5]RE[B+R]PW[A\\]nn];B[aa])
            {"komi": "7.5", "sgf": "(;KM[6.5];B[aa])"}                          | (;KM[6.5];B[aa])
            {"result": 0, "black": 1234, "sgf": "(;;B[aa])"}                    | (;;B[aa])
            {"result": "ok", "sgf": "(;;B[aa])"}                                | (;;B[aa])
            """)
    void theJsonAroundAGameFillsItsGaps(String json, String clean) {
        assertThat(Checked.of(json).body()).isEqualTo(clean);
    }

    @Test
    void anOldMarkIsATriangleOnlyWhereAStoneStandsOnItsLine() {
        String sgf = "(;AW[aa]AB[ba](;B[ab]M[aa][ab]L[cc][dd])(;W[cc]M[aa][ab]))";
        assertThat(Checked.of(sgf).body()).contains("(;B[ab]MA[aa]TR[ab]LB[cc:A][dd:B])(;W[cc]TR[aa]MA[ab])");
        Annotation shown = nodes(sgf).get(1).annotation();
        assertThat(shown.marks())
                .containsExactlyInAnyOrder(
                        new MarkedPoint(Point.of(0, 0), MarkShape.CROSS),
                        new MarkedPoint(Point.of(0, 1), MarkShape.TRIANGLE));
        assertThat(shown.labels()).extracting(Label::text).containsExactly("A", "B");
    }

    @Test
    void aNodeGivesItsClocksItsJudgementsAndItsView() {
        Annotation node = nodes("(;;B[aa]BL[12,5]OB[3]WL[600]TE[2]GW[1]BM[x]VW[bc:de][fb])")
                .get(1)
                .annotation();
        assertThat(node.clock(Color.BLACK)).isEqualTo(new Clock(Duration.ofMillis(12_500), 3));
        assertThat(node.clock(Color.WHITE)).isEqualTo(new Clock(Duration.ofMinutes(10), null));
        assertThat(node.judgements()).containsExactly(Judgement.GOOD_MOVE, Judgement.GOOD_FOR_WHITE);
        assertThat(node.view()).isEqualTo(new Rectangle(1, 1, 5, 4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;)                        | B
            (;AB[aa];W[bb])            | WB
            (;PL[B];C[x];W[bb])        | BBB
            (;HA[2];B[aa];B[bb];W[cc]) | BBWB
            (;;B[aa];AE[aa]PL[B])      | BWB
            """)
    void aNodeSaysWhoIsToPlay(String sgf, String players) {
        assertThat(nodes(sgf).stream()
                        .map(node -> String.valueOf(node.toPlay().letter()))
                        .collect(Collectors.joining()))
                .isEqualTo(players);
    }

    @Test
    void theMovesOfAListAreWrittenWithTheirCommentsAndClocks() {
        GameRecord plain = game("(;SZ[9];B[aa];W[])");
        GameTree tree = GameTree.ofMoves(
                null,
                List.of(Move.stone(Color.BLACK, 0, 0), Move.pass(Color.WHITE)),
                index -> index + 1,
                Map.of(
                        1, Annotations.ofMove(Color.BLACK, "a ]\\ b\n;W[cc]", new Clock(Duration.ofSeconds(600), null)),
                        2, Annotations.ofMove(Color.WHITE, null, new Clock(Duration.ofMillis(1250), 5))));
        GameRecord list =
                new GameRecord(plain.info(), tree, plain.line(), 0, List.of(), Map.of(), null, FindingList.NONE, null);
        String written = SgfWriter.write(list, Amendments.NONE).toString();
        assertThat(written).endsWith(";B[aa]BL[600]C[a \\]\\\\ b\n;W[cc\\]];W[]WL[1.25]OW[5])\n");
        assertThat(nodes(written).get(1).annotation()).isEqualTo(tree.annotation(1));
    }

    @Test
    void aCommentThatEndsLikeTheStartOfAGameStaysAComment() {
        GameRecord plain = game("(;SZ[9];B[aa])");
        Annotation comment = Annotations.ofComment("see ( ;GM[1");
        GameTree tree = GameTree.ofMoves(null, List.of(Move.stone(Color.BLACK, 0, 0)), index -> 1, Map.of(1, comment));
        GameRecord list =
                new GameRecord(plain.info(), tree, plain.line(), 0, List.of(), Map.of(), null, FindingList.NONE, null);
        String written = SgfWriter.write(list, Amendments.NONE).toString();
        assertThat(Checked.of(written).file().gameCount()).isEqualTo(1);
        assertThat(nodes(written).get(1).annotation()).isEqualTo(comment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;)                   | (;RE[0])
            (;RE[?])              | (;RE[0]ORIGINAL[RE:?])
            (;RE[W+R])            | (;RE[W+R])
            (;RE[see the report]) | (;RE[see the report])
            """)
    void aResultIsWrittenOnlyIntoAGameThatHasNone(String sgf, String clean) {
        Amendments draw = new Amendments(null, null, StoredSettings.NONE, GameResult.DRAW, null);
        assertThat(Checked.of(SgfWriter.write(game(sgf), draw).toString()).body())
                .isEqualTo(clean);
    }
}
