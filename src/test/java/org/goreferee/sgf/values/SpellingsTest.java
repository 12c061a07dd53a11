package org.goreferee.sgf.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Validation.GameSummary;
import org.goreferee.Variant;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each row is a value and its spellings, separated by semicolons. */
class SpellingsTest {

    private static GameSummary game(String property, String value) {
        return Checked.of("(;" + property + "[" + value + "])").game();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6.5  | 6.50; +6.5; 6,5; ６．５; 6½; 6 1/2; 6.5 points; 650; 325; 6目半; 黒6目半; 六目半; 6집반; 덤 6.5집; 6.499999; 六点五
            7.5  | 375; 750; 3.75; 3又3/4子; 黑贴3¾子; 三又四分之三子; 7 and a half
            0.5  | .5; 0,50; 半目; 반집; 1/2
            7    | 7.0; 350; 700
            -5.5 | -5.5; −5,5; 逆コミ5目半
            0    | none; なし; 6.5 or 7.5; six
            50   | 50
            """)
    void komi(String komi, String spellings) {
        for (String spelling : spellings.split(";")) {
            assertThat(game("KM", spelling).komi()).as(spelling).hasToString(komi);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B+R   | b+r; B+RESIGN; B + Resignation; B+Res.; Black wins by resignation; White resigns.; W resigned; Black+R
            B+R   | 黑中盘胜; 黑棋中盤勝; 白方认输，黑方获胜; 白中盘负; 黒中押し勝ち; 257手完 黒番中押勝; 黒中押し; 흑 불계승; 207수 흑불계승; 백 불계패
            W+T   | w+t; Black lost on time; Black forfeits on time; 黑超时负; 黑超时白胜; 白時間切れ勝ち; 백 시간승; White wins on time
            W+F   | w+forfeit; 白不戦勝; 黒反則負け; 백 반칙승; 백 기권승
            W+3.5 | W+3,5; w+3.50; W+3½; W + 3.5 points; White wins by 3.5; White won by 3 1/2 points (250 moves); Weiß gewinnt mit 3,5
            W+3.5 | 白胜3.5目; 白3目半勝ち; 白番三目半勝; 백 3집반 승; 294수 백3.5집승; 白胜1又3/4子; 共250手 白胜一又四分之三子; 黑负3目半
            B+0.5 | B+.5; 黒半目勝ち; 흑 반집승; 黑胜1/4子; Black wins by half a point
            B+    | B+; B+?; Black wins; 黑胜; B+0.0
            0     | 0; Draw; draw; Jigo; 和棋; 持碁; 무승부
            Void  | Void; void; No result; 無勝負; has adjourned.
            null  | ?; unknown; B+-3; who knows
            """)
    void results(String result, String spellings) {
        for (String spelling : spellings.split(";")) {
            assertThat(String.valueOf(game("RE", spelling).info().result()))
                    .as(spelling)
                    .isEqualTo(result);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-03-09 | 2024-3-9; 2024/03/09; 2024.03.09; 2024. 3. 9.; 20240309; 2024-03-09 19:30:05; 2024-03-09T19:30:05.123+09:00
            2024-03-09 | 2024年3月9日; 二〇二四年三月九日; 2024년 3월 9일; 令和6年3月9日; 民國113年3月9日; 09.03.2024
            2024-03-09 | March 9, 2024; 9 Mar 2024; 09-MAR-2024; Sat Mar 09 16:12:48 GMT+09:00 2024; 9. März 2024; 9 marca 2024
            2024-03-25 | 25/03/2024; 3/25/2024; 25-03-2024; 2024-03-25T10:00:00Z
            2024-03-09,2024-03-10,2024-03-11 | 2024-03-09..11; 2024/3/9-11; 2024年3月9日～11日; 2024-03-09 to 2024-03-11
            2024-03    | 2024-03; 2024/3; March 2024; 2024-03-00
            2024       | 2024; 2024年; 2024-00-00
            2024-03-09,10,04-01 | 2024-03-09,10,04-01; 2024-03-09, 10, 04-01
            null       | 2024-02-31; 2023-02-29; 2024-13-01; 01/02/2024; 24-03-09; last spring
            """)
    void dates(String date, String spellings) {
        for (String spelling : spellings.split(";")) {
            assertThat(String.valueOf(game("DT", spelling).info().date()))
                    .as(spelling)
                    .isEqualTo(date);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            japanese     | JAPANESE; jp; Japanese (1989); 日本ルール
            korean       | ko; Korea; 한국
            chinese      | cn; zh; chinese-ogs; Chinese_KGS; 中国规则
            aga          | us; BGA; French; aga rules
            new-zealand  | nz; New Zealand; NewZealand
            tromp-taylor | Tromp Taylor; tromptaylor; tromp_taylor
            ing          | GOE; Ing; 应氏规则
            """)
    void rules(String variant, String spellings) {
        for (String spelling : spellings.split(";")) {
            assertThat(NamedRules.read(spelling).variant().id()).as(spelling).isEqualTo(variant);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyVariantIsKnownByItsIdAndByWhatWeWrite(Variant variant) {
        assertThat(NamedRules.read(variant.id()).variant()).isEqualTo(variant);
        assertThat(NamedRules.read(NamedRules.spelling(variant)).variant()).isEqualTo(variant);
    }

    @Test
    void aStringOfSwitchesSetsKoAndSuicide() {
        assertThat(NamedRules.read("koSITUATIONALscoreAREAtaxNONEsui0whbN-1"))
                .isEqualTo(new NamedRules(
                        Variant.AGA, Switches.NONE.withKo(KoRule.SITUATIONAL).withSuicide(Suicide.FORBIDDEN)));
        assertThat(NamedRules.read("training game")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3h | 10800
            1 hour 30 min | 5400
            2시간 | 7200
            各1時間30分 | 5400
            30:00(5x1:00) | 1800
            1:00:00 | 3600
            """)
    void times(String text, long seconds) {
        assertThat(Optional.ofNullable(Durations.read(text))
                        .map(Durations.TimeLimit::seconds)
                        .orElse(null))
                .isEqualTo(seconds);
    }

    @Test
    void sizesAndHandicaps() {
        assertThat(game("SZ", "9x9").size())
                .isEqualTo(game("SZ", " 9.0 ").size())
                .isEqualTo(game("SZ", "九路").size());
        assertThat(game("SZ", "9路").size().area()).isEqualTo(81);
        assertThat(game("HA", "让三子").info().handicap()).isEqualTo(3);
        assertThat(game("HA", "定先").info().handicap()).isEqualTo(1);
    }
}
