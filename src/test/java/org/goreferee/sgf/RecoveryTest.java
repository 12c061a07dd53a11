package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Validation.GameSummary;
import org.goreferee.record.GameChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row is a broken file, its faults, and the clean file that it stands for. */
class RecoveryTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;B[aa];W[bb]                  | missing-parenthesis        | (;B[aa];W[bb]DAMAGE[missing-parenthesis:)])
            ;GM[1];B[aa])                  | missing-parenthesis        | (;;B[aa])
            ((;GM[1];B[aa]))               | extra-parenthesis extra-parenthesis | (;;B[aa])
            (;;B[aa]W[bb])                 | missing-semicolon          | (;;B[aa];W[bb])
            (;(B[aa])(B[bb]))              | missing-semicolon missing-semicolon | (;(;B[aa])(;B[bb]))
            (;;B[aa;W[bb])                 | missing-bracket            | (;;B[aa];W[bb])
            (;;B[aa];W[bb)                 | missing-bracket            | (;;B[aa];W[bb])
            (;KM[6.5;B[aa])                | missing-bracket            | (;KM[6.5];B[aa])
            (;;B[aa]];W[bb])               | stray-text                 | (;;B[aa];W[bb])
            (;;B[aa], ;W[bb])              | stray-text                 | (;;B[aa];W[bb])
            (;PB[x]\\r\\nPW[y];B[aa])      | stray-text                 | (;PB[x]PW[y];B[aa])
            (;;B[aa]();W[bb])              | empty-variation node-after-variation | (;;B[aa];W[bb])
            (;(;B[aa]);B[bb])              | node-after-variation       | (;(;B[aa])(;B[bb]))
            (;;B[aa];Wbb];B[cc])           | property-without-value out-of-turn | (;;B[aa];DAMAGE[property-without-value:W];B[cc])
            (;;B[aa];[bb])                 | value-without-property     | (;;B[aa];DAMAGE[value-without-property:[bb\\]])
            (;;B[aa];W                     | truncated                  | (;;B[aa];DAMAGE[truncated:W])
            (;;B[aa]C[good mo              | truncated                  | (;;B[aa]C[good mo]DAMAGE[truncated:C])
            (;;B[aa]);W[bb])               | moves-outside-game         | (;DAMAGE[moves-outside-game:;W[bb\\])];B[aa])
            (;;B[aa])p])(;B[cc];W[dd]))    | text-outside-game moves-outside-game          | (;DAMAGE[moves-outside-game:;B[cc\\];W[dd\\]))];B[aa])
            (;C[a [1k]: hi; b [2k]: ho])   | unescaped-bracket          | (;C[a [1k\\]: hi; b [2k\\]: ho])
            (;C[x [1] White [2]: y];B[aa]) | unescaped-bracket          | (;C[x [1\\] White [2\\]: y];B[aa])
            (;C[(see [1]) more];B[aa])     | unescaped-bracket          | (;C[(see [1\\]) more];B[aa])
            (;C[see [1][2] here];B[aa])    | extra-value unescaped-bracket | (;C[see [1\\][2\\] here];B[aa])
            (;PB[[x]y]PW[z])               | unescaped-bracket          | (;PB[[x\\]y]PW[z])
            (;PB[x] junk PW[y])            | stray-text                 | (;PB[x]PW[y])
            (;gm[1]km[6.5];b[aa])          | lowercase-identifier       | (;KM[6.5];B[aa])
            (;;B[aa]time[12])              | invalid-identifier         | (;;B[aa]ORIGINAL[time:12])
            """)
    void mendsTheSyntax(String file, String codes, String clean) {
        assertMended(file, codes, clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;C[a]C[b])                | repeated-property          | (;C[ab])
            (;PB[]PB[x])               | repeated-property          | (;PB[x])
            (;KM[7][6])                | extra-value                | (;KM[7]ORIGINAL[KM:6])
            (;KM[six])                 | komi-doubtful invalid-value | (;ORIGINAL[KM:six]GOREFEREE[doubts:komi-unknown])
            (;KM[7];KM[6])             | repeated-game-info         | (;KM[7];ORIGINAL[KM:6])
            (;(;KM[7])(;KM[6]))        | ''                         | (;(;KM[7])(;KM[6]))
            (;;B[aa]SZ[19])            | misplaced-root-property    | (;;B[aa])
            (;;B[aa];W[bb]SZ[9])       | misplaced-root-property    | (;;B[aa];W[bb]ORIGINAL[SZ:9])
            (;;B[PD];W[ d d ])         | nonstandard-value nonstandard-value | (;;B[pd];W[dd])
            (;;B[pass];W[TT])          | nonstandard-value nonstandard-value | (;;B[];W[])
            (;;B[Q16])                 | invalid-move               | (;;ORIGINAL[B:Q16]DAMAGE[invalid-move:B Q16])
            (;;B[aa][bb])              | extra-move                 | (;;B[aa]ORIGINAL[B:bb]DAMAGE[extra-move:B bb])
            (;;B[aa]B[aa])             | repeated-property          | (;;B[aa])
            (;;B[zz])                  | off-board                  | (;;B[zz])
            (;AB[zz][aa])              | invalid-setup              | (;ORIGINAL[AB:zz]AB[aa]DAMAGE[invalid-setup:AB zz])
            (;AB[aa,bb])               | nonstandard-value          | (;AB[aa][bb])
            (;AB[cc:aa][dd:dd])        | nonstandard-value nonstandard-value | (;AB[aa:cc][dd])
            (;AB[bb]AW[aa:cb])         | repeated-point             | (;AB[bb]AW[aa:ca][ab][cb])
            (;AE[aa][bb]AB[aa])        | repeated-point             | (;AE[bb]AB[aa])
            (;AB[]PL[2])               | empty-value nonstandard-value | (;PL[W])
            (;;B[aa]C[c]AW[bb])        | move-and-setup             | (;;AW[bb];B[aa]C[c])
            (;TR[aa]SQ[aa][bb])        | repeated-point | (;TR[aa]ORIGINAL[SQ:aa]SQ[bb])
            (;LB[aa:x:y][zz:q])        | invalid-value              | (;LB[aa:x\\:y]ORIGINAL[LB:zz:q])
            (;AR[aa:aa]LN[aa:bb])      | invalid-value              | (;ORIGINAL[AR:aa:aa]LN[aa:bb])
            (;;BM[1])                  | annotation-without-move    | (;;BM[1])
            (;GB[1]GW[2])              | conflicting-annotations    | (;GB[1]GW[2])
            (;;B[aa]BL[1,5]OB[x]TE[])  | nonstandard-value invalid-value nonstandard-value | (;;B[aa]BL[1.5]ORIGINAL[OB:x]TE[1])
            (;FG[x]ST[7]VW[]DD[])      | invalid-value invalid-value | (;ORIGINAL[FG:x][ST:7]VW[]DD[])
            (;RD[2024-03-09]KO[6.5])   | property-alias property-alias | (;DT[2024-03-09]KM[6.5])
            (;DT[01/02/2024])          | ambiguous-date             | (;DT[01/02/2024])
            (;DT[9 March 2024])        | nonstandard-value          | (;DT[2024-03-09]ORIGINAL[DT:9 March 2024])
            (;RU[House])               | unknown-rules              | (;RU[House])
            (;KM[65])                  | komi-doubtful | (;KM[65]GOREFEREE[doubts:komi-unusual])
            (;KM[3.75]RE[B+0.75])      | rules-doubtful komi-scaled result-scaled | (;KM[7.5]ORIGINAL[KM:3.75][RE:B+0.75]RE[B+1.5]GOREFEREE[doubts:rules-unknown])
            (;KM[3.75]RU[AGA])         | ''                         | (;KM[3.75]RU[AGA])
            (;KM[375]RE[B+1.5])        | rules-doubtful komi-scaled | (;KM[7.5]ORIGINAL[KM:375]RE[B+1.5]GOREFEREE[doubts:rules-unknown])
            (;HA[2];W[aa])             | handicap-stones-placed     | (;HA[2]AB[dp][pd];W[aa])
            (;HA[2];B[aa];B[bb];W[cc]) | ''                         | (;HA[2];B[aa];B[bb];W[cc])
            (;HA[2];B[aa];W[];B[bb];W[cc]) | ''                     | (;HA[2];B[aa];W[];B[bb];W[cc])
            (;HA[2];B[aa];W[cc])       | handicap-mismatch          | (;HA[2];B[aa];W[cc])
            (;HA[2]AB[aa][bb];B[cc])   | out-of-turn                | (;HA[2]AB[aa][bb];B[cc])
            (;GOREFEREE[ko:never])     | invalid-value              | (;GOREFEREE[ko:never])
            """)
    void mendsTheProperties(String file, String codes, String clean) {
        assertMended(file, codes, clean);
    }

    private static void assertMended(String file, String codes, String clean) {
        Checked checked = Checked.of(file);
        assertThat(checked.codes()).isEqualTo(codes);
        assertThat(checked.body()).isEqualTo(clean);
        ReaderLaws.check(file.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void thePointPastTheCornerIsAPassOnlyWhereItIsAHabit() {
        assertThat(Checked.of("(;SZ[9];B[jj];W[aa])").codes()).isEqualTo("off-board");
        assertThat(Checked.of("(;SZ[9];B[jj];W[jj])").written()).contains(";B[];W[]");
        assertThat(Checked.of("(;SZ[9]AP[LizzieYzy:2];B[jj];W[aa])").written()).contains(";B[];W[aa]");
    }

    @Test
    void aCutGameDoesNotSwallowTheRestOfACollection() {
        Checked checked = Checked.of("(;GM[1];B[aa];W[b\n(;GM[1];B[cc];W[dd]\n(;GM[1];B[ee])");
        assertThat(checked.validation().games())
                .extracting(GameSummary::moveCount)
                .containsExactly(1, 2, 1);
        assertThat(checked.validation().games()).extracting(GameSummary::legal).containsExactly(false, true, true);
        assertThat(checked.codes()).isEqualTo("truncated missing-parenthesis");
        assertThat(checked.faults()).extracting(fault -> fault.game()).containsExactly(1, 2);
    }

    @Test
    void norDoesItWhenALaterGameHasAParenthesisToSpare() {
        Checked checked = Checked.of("(;GM[1];B[aa]\n(;GM[1];B[bb])\n(;GM[1];B[cc]))");
        assertThat(checked.validation().games()).hasSize(3);
        assertThat(checked.codes()).isEqualTo("missing-parenthesis extra-parenthesis");
    }

    @Test
    void anUnplayableGameIsListedAndKept() {
        Checked chess = Checked.of("(;GM[3]SZ[8]PB[x];W[e2e4])");
        assertThat(chess.codes()).isEqualTo("not-go");
        assertThat(chess.game().size()).isNull();
        assertThat(chess.written()).contains("GM[3]", "SZ[8]", ";W[e2e4]");
        assertThat(Checked.of("(;SZ[53];B[aa])").codes()).isEqualTo("invalid-size");
        assertThat(chess.file().game(GameChoice.mainLine(1)).loss().cause().code())
                .isEqualTo(Code.NOT_GO);
    }

    /** Found by Jazzer: the size of another game was said to be respelled, and was then written as it stood. */
    @Test
    void theSizeOfAnotherGameIsLeftAlone() {
        String file = "(;GM[2]SZ[08])";
        assertThat(Checked.of(file).codes()).isEqualTo("not-go");
        ReaderLaws.check(file.getBytes(StandardCharsets.UTF_8));
    }

    /** Found by Jazzer: once the unreadable HA was dropped, the clean file's HD was read as a handicap. */
    @Test
    void anOverruledAliasStaysOverruledInTheCleanFile() {
        String written = Checked.of("(;HD[2]HA[some];B[qd])").written();
        assertThat(Checked.of(written).game().info().handicap()).isZero();
        assertThat(Checked.of(written).written()).isEqualTo(written);
    }

    /** Found by Jazzer: without its escape, the value was read back as two nodes. */
    @Test
    void aKeptValueThatLooksLikeTheNextNodeStaysOneValue() {
        String file = "(;GM[3];W[e4\\;B[e5];B[d4\\)])";
        assertThat(Checked.of(file).written()).contains(";W[e4\\;B[e5];B[d4\\)]");
        ReaderLaws.check(file.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void anUnreadableValueUnderAnAliasIsWrittenAsItsRealProperty() {
        assertThat(Checked.of("(;RD[some\nday\\:])").written()).contains("DT[some day:]");
    }

    @Test
    void aColumnIsACharacterAndAnyLineEndCounts() {
        Checked checked = Checked.of("\uFEFF(;C[棋😀]B[!]\r;W[?]\r\n ;B[#]\n)");
        assertThat(checked.faults())
                .extracting(fault -> fault.place())
                .containsExactly(new Place(1, 8), new Place(2, 2), new Place(3, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PK\3\4(;B[aa])                 | ZIP
            {\\rtf1 (;B[aa])}              | RTF
            %PDF-1.4                       | PDF
            <?xml version="1.0"?><go/>     | XML
            {"error": "not found"}         | JSON
            <html><script>for(;b[i];)f(a[1])</script> | HTML
            """)
    void namesAFileOfAnotherKind(String file, String kind) {
        Checked checked = Checked.of(file.replace("\\n", "\n"));
        assertThat(checked.codes()).isEqualTo("wrong-format");
        assertThat(checked.faults().get(0).arguments()).containsExactly(kind);
    }

    @Test
    void proseHoldsNoGame() {
        assertThat(Checked.of("").codes()).isEqualTo("no-game");
        assertThat(Checked.of("Thanks (;) see you (soon); bye").codes()).isEqualTo("no-game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C[cut he\n", "C[", "N[a [b\\] c\r\n\r\n", "XX[cut"})
    void aGameCutInsideTextDoesNotSwallowTheNext(String cut) {
        for (String root : new String[] {"(;GM[1]FF[4]PB[two]", "( ;\nPB[two]"}) {
            Checked checked = Checked.of("(;PB[one];B[aa];W[bb]" + cut + root + ";B[cc])");
            assertThat(checked.validation().games())
                    .extracting(game -> game.info().black() + game.moveCount())
                    .containsExactly("one2", "two1");
            assertThat(checked.codes()).isEqualTo("truncated");
        }
    }

    @Test
    void aGameQuotedInACommentIsOnlyAComment() {
        Checked checked = Checked.of("(;;B[aa]C[compare\n(;GM[1\\]SZ[9\\];B[cc\\])];W[bb])");
        assertThat(checked.validation().games()).hasSize(1);
        assertThat(checked.codes()).isEmpty();
    }
}
