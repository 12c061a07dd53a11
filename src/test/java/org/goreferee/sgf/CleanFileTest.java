package org.goreferee.sgf;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Quarters;
import org.goreferee.Rules.KoRule;
import org.goreferee.ScoreOptions;
import org.goreferee.Variant;
import org.goreferee.encoding.Encoding;
import org.goreferee.record.GameChoice;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordFile;
import org.goreferee.record.StoredSettings;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.Replayer;
import org.goreferee.referee.Scoring;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clean file loses nothing and hides nothing. */
class CleanFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RU[Chinese]KM[3.75]RE[B+0.75] | KM[7.5]ORIGINAL[KM:3.75][RE:B+0.75]RE[B+1.5]
            KM[6.3]                       | KM[6.25]ORIGINAL[KM:6.3]
            TM[30:00(5x1:00)]             | TM[1800]ORIGINAL[TM:30:00(5x1:00)]OT[5x1:00]
            DT[2024/3/9-11]               | DT[2024-03-09,2024-03-10,2024-03-11]ORIGINAL[DT:2024/3/9-11]
            DT[1933-10-16 to 1934-01-29]  | (;DT[1933-10-16 to 1934-01-29])
            DT[9-10 March 2024]           | (;DT[9-10 March 2024])
            LB[aa:A][aa:B]                | LB[aa:A]ORIGINAL[LB:aa:B]
            CR[aa]SL[aa]                  | CR[aa]ORIGINAL[SL:aa]
            """)
    void whatWasWrittenIsKept(String properties, String clean) {
        assertThat(Checked.of("(;" + properties + ")").body()).contains(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LB[aa:A][aa:B]     | repeated-point
            AR[aa:bb][aa:bb]   | repeated-point
            AR[aa:bb][bb:aa]   |
            LN[aa:bb][bb:aa]   | repeated-point
            SL[aa]TR[aa]       | repeated-point
            AB[aa]BL[30]       | annotation-without-move
            PB[one];PW[two]    | split-game-info
            (;PB[one])(;PB[two]) |
            """)
    void whatFf4ForbidsIsReported(String nodes, String codes) {
        assertThat(Checked.of("(;" + nodes + ")").codes()).isEqualTo(requireNonNullElse(codes, ""));
    }

    @Test
    void whatARequestAddsJoinsTheOtherInformation() {
        RecordFile file = SgfFile.read("(;SZ[9];PB[a];B[aa])", ReadLimits.DEFAULT);
        Amendments rules = new Amendments(Variant.AGA, null, StoredSettings.NONE, null, null);
        assertThat(SgfWriter.write(file.game(GameChoice.mainLine(1)), rules).toString())
                .contains(";PB[a]RU[AGA];");
    }

    @Test
    void aMergedGameIsWrittenByItsOwnInformation() {
        RecordFile file = SgfFile.read("(;SZ[9](;PB[a]HA[2];W[aa])(;PB[b]KM[7]RU[NZ];B[aa]))", ReadLimits.DEFAULT);
        Amendments komi = new Amendments(Variant.AGA, Quarters.nearest(0.5), StoredSettings.NONE, null, null);
        RecordFile written = SgfFile.read(
                SgfWriter.write(file.game(GameChoice.mainLine(1)), komi).toString(), ReadLimits.DEFAULT);
        GameChoice second = new GameChoice(1, List.of(2), null);
        assertThat(written.game(GameChoice.mainLine(1)).info().variant()).isEqualTo(Variant.AGA);
        assertThat(written.game(second).info()).isEqualTo(file.game(second).info());
        assertThat(written.game(second).steps()).containsExactly(Move.stone(Color.BLACK, 0, 0));
    }

    /** Users keep such files and fingerprints. This one is as the first release wrote it, and must never be renewed. */
    @Test
    void aFileOfTheFirstFormatOpensWhole() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/stored/written-1.sgf"));
        Checked checked = Checked.of(stored);
        assertThat(checked.codes()).isEmpty();
        assertThat(checked.written()).isEqualTo(stored);
        assertThat(checked.game().fingerprint()).isEqualTo("v1:8375862673cd78a77dfc4fd55d3a82b7");
        ReplayResult replay =
                Replayer.replay(checked.file().game(GameChoice.mainLine(1)), ReplayOptions.NONE, ReadLimits.DEFAULT);
        assertThat(Scoring.score(replay, ScoreOptions.defaults()).ruling().result())
                .hasToString("B+1.5");
        assertThat(replay.settings().rules().ko()).isEqualTo(KoRule.POSITIONAL);
    }

    /** As the release with the doubts wrote it. Its old label is now read, and nothing else changes. Never renew the file. */
    @Test
    void aFileWithDoubtsOpensWhole() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/stored/written-2.sgf"));
        Checked checked = Checked.of(stored);
        assertThat(checked.validation().valid()).isTrue();
        assertThat(checked.written()).isEqualTo(stored.replace("L[bb]", "LB[bb:A]"));
        assertThat(checked.file().game(GameChoice.mainLine(1)).info().doubts())
                .containsExactly(RecordDoubt.RULES_UNKNOWN);
        assertThat(checked.file().game(GameChoice.mainLine(2)).info().doubts())
                .containsExactly(RecordDoubt.KOMI_UNKNOWN);
    }

    /** As it was first written with DAMAGE and GUESSED. Never renew the file. */
    @Test
    void aFileWithDamageAndAGuessOpensWhole() throws IOException {
        byte[] stored = Files.readAllBytes(Path.of("src/test/resources/stored/written-3.sgf"));
        Checked checked = Checked.of(stored);
        assertThat(checked.codes()).isEqualTo("charset-guessed-earlier earlier-loss");
        assertThat(checked.written()).isEqualTo(new String(stored, StandardCharsets.UTF_8));
        assertThat(checked.file().game(GameChoice.mainLine(1)).info().doubts()).containsExactly(RecordDoubt.INCOMPLETE);
        RecordFile again = SgfFile.read(stored, Encoding.named("EUC-JP"), ReadLimits.DEFAULT);
        assertThat(again.game(GameChoice.mainLine(1)).info().black()).isEqualTo("坂田栄男");
    }
}
