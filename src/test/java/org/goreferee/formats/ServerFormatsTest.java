package org.goreferee.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.GameFile.Format;
import org.goreferee.Step.Setup;
import org.goreferee.record.GameChoice;
import org.goreferee.record.ReadLimits;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerFormatsTest {

    private static final String MOVES = ";W[ee];B[ec];W[];B[cd];W[fg])";
    private static final String AS_SGF = "(;SZ[9]HA[2]AB[cg][gc]" + MOVES;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.gib | GIB | EUC-KR    | KM[0.5] RE[W+3.5] PW[푸른하늘] WR[2d] BR[1k] DT[2024-03-09] TM[600] OT[3x30
            game.ngf | NGF | UTF-8     | KM[0] RE[W+3] sky] WR[2d*] BR[1k*] DT[2024-03-09] TM[600] PC[club.example]
            game.ugf | UGF | Shift_JIS | KM[0.5] RE[W+3.5] PB[小石] PW[青空] WR[2d] DT[2024-03-09] RU[Japanese] 囲碁クラブ]
            """)
    void aGameIsTheSameInEveryFormat(String name, Format format, String charset, String properties) {
        Checked checked = Checked.of(ServerSamples.bytes(name));
        assertThat(checked.validation().format()).isEqualTo(format);
        assertThat(checked.validation().charset()).isEqualTo(charset);
        assertThat(checked.codes()).isEqualTo(format == Format.GIB ? "charset-guessed" : "");
        assertThat(checked.game().fingerprint())
                .isEqualTo(Checked.of(AS_SGF).game().fingerprint());
        assertThat(checked.body())
                .contains(properties.split(" "))
                .contains("HA[2]")
                .endsWith(MOVES);
        assertThat(Checked.of(checked.written()).codes())
                .isEqualTo(format == Format.GIB ? "charset-guessed-earlier" : "");
    }

    @ParameterizedTest
    @CsvSource({"game.gib, x-windows-949", "game.ngf, UTF-8", "game.ugf, windows-31j"})
    void aFileReadsTheSameHoweverItWasSaved(String name, String charset) {
        String text = new String(ServerSamples.bytes(name), Charset.forName(charset));
        String clean = Checked.of(ServerSamples.bytes(name)).written().replace("GUESSED[EUC-KR]", "");
        for (String lineEnd : List.of("\n", "\r", "\r\r\n", " \t\r\n")) {
            assertThat(Checked.of(text.replace("\r\n", lineEnd)).written()).isEqualTo(clean);
        }
        for (String unicode : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            assertThat(Checked.of("\uFEFF" + text, unicode).written()).isEqualTo(clean);
        }
        assertThat(Checked.of("My games\n\n" + text + "\n\n\32").written()).isEqualTo(clean);
        assertThat(GameFiles.read(text, ReadLimits.DEFAULT).gameCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.gib | GRLT:1           | GRLT:0                   | B+3.5
            game.gib | GRLT:1           | GRLT:3                   | B+R
            game.gib | GRLT:1           | GRLT:6                   | W+F
            game.gib | GRLT:1           | GRLT:8                   | W+T
            game.gib | GRLT:1           | GRLT:255                 | null
            game.gib | GRLT:1,ZIPSU:35, | ''                       | W+3.5
            game.ngf | White wins.*     | White Win by Resign!     | W+R
            game.ngf | White wins.*     | White loses on time      | B+T
            game.ngf | White wins.*     | Black wins by 0.5!       | B+0.5
            game.ngf | White wins.*     | Progressing!             | null
            game.ugf | W,3.50           | B,C                      | B+R
            game.ugf | W,3.50           | W,F2                     | W+F
            game.ugf | W,3.50           | D,                       | 0
            game.ugf | W,3.50           | N1                       | Void
            game.ugf | W,3.50           | P,                       | null
            """)
    void results(String name, String pattern, String replacement, String result) {
        Checked checked = ServerSamples.edited(name, pattern, replacement);
        assertThat(Objects.toString(checked.game().info().result())).isEqualTo(result);
        assertThat(checked.codes()).doesNotContain("unreadable-value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.gib | (?s)STO 0 5.*  | ''             | truncated           | 18
            game.gib | (?s)GAMETAG.*  | ''             | truncated           | 10
            game.gib | 1 4 2          | 1 4            | damaged-record      | 17
            game.gib | 1 4 2          | 1 4 9          | damaged-record      | 17
            game.gib | 1 4 2          | 1 4 4          | occupied            | 17
            game.gib | LINE:9         | LINE:99        | damaged-record      | 9
            game.gib | INI 0 1 2      | INI 0 1 10     | damaged-record      | 15
            game.gib | TCNT:4         | TCNT:6         | move-count-mismatch | 9
            game.gib | GRLT:1         | GRLT:77        | unreadable-value    | 9
            game.gib | DUM:0,GONGJE:5 | DUM:5,GONGJE:0 | komi-doubtful       | 9
            game.ngf | (?s)PMAE.*     | ''             | truncated           | 15
            game.ngf | PMACB.*        | PMACB          | damaged-record      | 14
            game.ngf | PMACB.*        | ''             | damaged-record      | 15
            game.ngf | 20240309       | 20241399       | unreadable-value    | 9
            game.ugf | PLAIN_UGF_FILE | SEALED         | enciphered          | 4
            game.ugf | (?s)Player.*   | ''             | truncated           | 14
            game.ugf | (?s)CF,B1.*    | ''             | truncated           | 22
            game.ugf | EG,B1          | E?,B1          | damaged-record      | 21
            game.ugf | Hdcp=2         | Hdcp=3         | handicap-mismatch   | 10
            game.ugf | Rule=JPN       | Rule=XYZ       | unknown-rules       | 8
            """)
    void aFaultIsNamedWithItsLine(String name, String pattern, String replacement, String code, int line) {
        Checked checked = ServerSamples.edited(name, pattern, replacement);
        Diagnostic fault = checked.faults().stream()
                .filter(found -> found.code() != Code.CHARSET_GUESSED)
                .findFirst()
                .orElseThrow();
        assertThat(fault.code().id()).isEqualTo(code);
        assertThat(fault.place().line()).isEqualTo(line);
        assertThat(checked.validation().valid()).isEqualTo(fault.severity() != Severity.ERROR);
    }

    @Test
    void aFileWithNoReadableMoveHasNoGameToConvert() {
        Checked checked = ServerSamples.edited("game.ugf", "PLAIN_UGF_FILE", "SEALED");
        assertThat(checked.validation().games()).isEmpty();
        assertThat(checked.validation().format()).isEqualTo(Format.UGF);
    }

    @ParameterizedTest
    @CsvSource({"game.gib, second-game-skipped", "game.ngf, damaged-record", "game.ugf, second-game-skipped"})
    void aSecondGameIsNeverDroppedSilently(String name, String code) {
        assertThat(ServerSamples.edited(name, "(?s)\\A.*", "$0\n$0").codes()).contains(code);
    }

    @Test
    void theDiagramsOfACommentaryAreNoMoves() {
        Checked gib = ServerSamples.edited("game.gib", "GE\r\n", "GE\n\\\\RS\nSTO 0 9 1 0 0\n\\\\RE\n");
        Checked ugf = ServerSamples.edited("game.ugf", "\\z", "[Figure]\nAA,B1,6,0\n");
        assertThat(List.of(gib, ugf)).allSatisfy(checked -> {
            assertThat(checked.body().replace("DAMAGE[commentary-skipped:]", ""))
                    .endsWith(MOVES);
            assertThat(checked.diagnostics()).anyMatch(note -> note.code() == Code.COMMENTARY_SKIPPED);
        });
    }

    @Test
    void gibKeepsACommentOfSeveralLines() {
        assertThat(Checked.of(ServerSamples.bytes("game.gib")).written())
                .contains("GC[Two lines,\nwith a \\] in them]");
    }

    @Test
    void aGibLevelThatIsNoNumberGivesWayToTheRankAfterTheName() {
        Checked checked = ServerSamples.edited("game.gib", "L:19", "L:sky");
        assertThat(checked.body()).contains("WR[2d]");
        assertThat(checked.codes()).isEqualTo("charset-guessed");
    }

    @Test
    void newerGibNamesThePlayersOnlyInLists() {
        Checked checked = Checked.of("""
                \\HS
                \\[WUSERINFO=WID:ann,WLV:27,WNICK:x\\]
                \\[BUSERINFO=BID:bob, jr,BLV:0,BNICK:y\\]
                \\HE
                \\GS
                INI 0 1 3 &4
                SKI 0 2
                \\GE
                """);
        assertThat(checked.body()).contains("PW[ann]", "WR[1p]", "PB[bob, jr]", "BR[18k]", "[dd]", ";W[]");
        assertThat(checked.body()).doesNotContain("[pp]");
    }

    @ParameterizedTest
    @CsvSource({"0, 7.5", "1, 7"})
    void ngfAddsAHalfToTheKomiOfAnEvenGame(int handicap, String komi) {
        Checked checked = Checked.of("\n19\nAnn 9DP\nBob 7단P\n\n" + handicap + "\n0\n7\n2009-03-25\n0\n250수 흑7집승\n0\n");
        assertThat(checked.body()).contains("KM[" + komi + "]", "PW[Ann]", "WR[9p]", "BR[7p]", "RE[B+7]");
    }

    @Test
    void theOldNgfHasItsResultInTheLastComment() {
        Checked checked = Checked.of("""
                GI名人战
                GI张三 初段
                GI李四 五段
                GI
                GI
                GI2006-9-5
                GI19
                GI0
                GI0
                GI6
                GI1
                PMABBREER
                GI1
                IDB[1] 黑中盘胜[EndTxt]
                """);
        assertThat(checked.body()).contains("PW[张三]", "WR[初段]", "KM[6.5]", "RE[B+R]", "DT[2006-09-05]", ";B[qd]");
        assertThat(checked.codes()).isEqualTo("players-doubtful");
    }

    @Test
    void ugfCountsRowsFromTheTopUnlessItSaysOtherwise() {
        assertThat(Checked.of("[Header]\n[Data]\nQD,B1,1,0\nYZ,MK,2,0\n").body())
                .endsWith(";B[qd];W[])");
    }

    @Test
    void aRequestedHandicapPlacesItsStones() {
        var game = Checked.of("[Header]\n[Data]\nQD,W1,1,0\n").file().game(new GameChoice(1, List.of(), 4));
        assertThat(((Setup) game.steps().get(0)).black()).hasSize(4);
        assertThat(game.info().handicap()).isEqualTo(4);
    }

    @Test
    void anSgfCommentMayQuoteAnotherFormat() {
        assertThat(Checked.of("\n( ;C[\n[Header\\]\n\\\\HS\nPMABBREER\n])")
                        .validation()
                        .format())
                .isEqualTo(Format.SGF);
    }

    @Test
    void theLimitOnNodesHolds() {
        assertThatThrownBy(() -> GameFiles.read(ServerSamples.bytes("game.gib"), null, new ReadLimits(5, 100)))
                .hasMessageContaining("fileNodes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.gib | INI 0 1 2 &4  | $0 Welcome                               | PL[W]C[Welcome];W[ee]
            game.gib | STO 0 3 1 4 2 | $0 &4Too slow                            | ;B[ec]C[Too slow];W[]
            game.ngf | \\z           | IDB[2] Too slow[EndTxt]                  | ;B[ec]C[Too slow];W[]
            game.ugf | \\z           | [Figure]~.Text,2,1~Too slow~.EndText~    | ;B[ec]C[Too slow];W[]
            game.ugf | PlayerW=      | PlayerB2=Ann,3K,,~BMemb1=other~$0        | PB[小石 & Ann]PW[青空]BR[1k & 3k]
            game.ugf | PlayerW=      | WMemb2=Bob~WMemb1=                       | PW[青空 & Bob]BR[1k]WR[2d & ?]
            """)
    void commentsAndPartnersAreKept(String name, String pattern, String replacement, String kept) {
        Checked checked = ServerSamples.edited(name, pattern, replacement.replace('~', '\n'));
        assertThat(checked.body()).contains(kept).doesNotContain("DAMAGE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FC,W1,5,7 | $0~ .Text,0,999,Visit our shop
            \\z       | [Figure]~.Text,0,999,~Visit our shop~.EndText
            """)
    void anAdvertIsNeitherACommentNorDamage(String pattern, String replacement) {
        Checked checked = ServerSamples.edited("game.ugf", pattern, replacement.replace('~', '\n'));
        assertThat(checked.codes()).isEmpty();
        assertThat(checked.body()).endsWith(MOVES).doesNotContain("shop");
    }

    @Test
    void theVariationsOfAReviewAreNotDroppedSilently() {
        Checked checked = ServerSamples.edited("game.ugf", "\\z", "  VARIATION,\n    NODE,7,1,3,3\n");
        assertThat(checked.codes()).isEqualTo("commentary-skipped");
        assertThat(Checked.of(checked.written()).codes()).isEqualTo("earlier-warning");
    }
}
