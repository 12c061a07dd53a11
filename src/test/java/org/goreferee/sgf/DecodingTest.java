package org.goreferee.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validator;
import org.goreferee.sgf.decoding.Decoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {

    /** The bytes of a text, one character each, so that files in several charsets can be put together. */
    private static String in(String charset, String text) {
        return new String(text.getBytes(Charset.forName(charset)), ISO_8859_1);
    }

    private static Checked ofBytes(String bytes) {
        return Checked.of(bytes.getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            GBK, 柯洁, 古力
            GBK, 聂卫平, 马晓春
            GBK, 於之莹, 芮迺伟
            GBK, 清风徐来, guest
            GBK, 白, GNU Go
            Big5, 周俊勳, 林海峰
            Big5, 許皓鋐, 黑嘉嘉
            Shift_JIS, 井山裕太, 一力遼
            Shift_JIS, 趙治勲, 小林光一
            Shift_JIS, たろう, ソラ
            EUC-JP, さくら, 高尾紳路
            EUC-KR, 이창호, 조훈현
            EUC-KR, 신진서, 최정
            EUC-KR, 푸른하늘, guest
            windows-1252, Jürgen “Joe” Müller, François
            windows-1250, Paweł Wiśniewski, Łukasz Żak
            ISO-8859-2, Paweł Wiśniewski, Michał Dąbrowski
            windows-1251, Иван Петров, Мария
            KOI8-R, Иван Петров, Сергей Орлов
            ISO-2022-JP, 本因坊, ゼロ
            """)
    void twoNamesAreEnoughToFindTheCharset(String charset, String black, String white) {
        Checked checked = Checked.of("(;PB[" + black + "]PW[" + white + "];B[aa])", charset);
        assertThat(checked.game())
                .extracting(game -> game.info().black(), game -> game.info().white())
                .containsExactly(black, white);
        assertThat(checked.codes()).isEqualTo("charset-guessed");
    }

    @ParameterizedTest
    @CsvSource({"José, François", "Loïc, Ann", "Jürgen Müller, Åsa Öberg", "João Conceição, Núñez"})
    void latin1IsTheDefaultAndNeedsNoLabel(String black, String white) {
        Checked checked = Checked.of("(;PB[" + black + "]PW[" + white + "];B[aa])", "ISO-8859-1");
        assertThat(checked.game().info().black()).isEqualTo(black);
        assertThat(checked.validation().charset()).isEqualTo("ISO-8859-1");
        assertThat(checked.codes()).isEmpty();
        assertThat(checked.diagnostics()).anyMatch(note -> note.code() == Code.CHARSET_DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({
        "macintosh, x-MacRoman",
        "csMacintosh, x-MacRoman",
        "x-mac-cyrillic, x-MacCyrillic",
        "csShiftJIS, windows-31j",
        "csGB2312, GB18030",
        "csBig5, x-windows-950",
        "KS_C_5601-1989, x-windows-949",
        "x-euc-kr, x-windows-949",
        "Extended_UNIX_Code_Packed_Format_for_Japanese, EUC-JP",
        "ISO_8859-1:1987, windows-1252",
        "ISO-8859-8-I, ISO-8859-8",
        "cswindows1251, windows-1251",
        "csUTF8, UTF-8"
    })
    void everyRegisteredNameOfACharsetMeansTheSame(String label, String charset) {
        assertThat(Encoding.named(label)).extracting(Encoding::charset).isEqualTo(Charset.forName(charset));
    }

    @Test
    void decodingCannotMultiplyMemoryOrWork() {
        byte[] euros = ("(;CA[cp1252]C[" + "€".repeat(9 << 20) + "])").getBytes(Charset.forName("windows-1252"));
        assertThatThrownBy(() ->
                        Decoder.decode(euros, Encoding.named("latin1"), ReadLimits.DEFAULT.nodes(), new Findings()))
                .hasMessageContaining("decodedGrowth");
        byte[] games = "(;CA[l1]PB[éa])".repeat(100_001).getBytes(ISO_8859_1);
        assertThatThrownBy(() -> Decoder.decode(games, null, ReadLimits.DEFAULT.nodes(), new Findings()))
                .hasMessageContaining("legacyGames");
    }

    @Test
    void aLongPageIsUnescapedWhole() {
        String comment = "x&lt;".repeat(1 << 20);
        SourceText text = Decoder.decode("<p>(;C[" + comment + "])", new Findings());
        assertThat(text.string(0, text.length())).isEqualTo("\n(;C[" + "x<".repeat(1 << 20) + "])");
    }

    @Test
    void aProblemMayRepeatItsFewWords() {
        Checked checked = Checked.of("(;C[黑先活]" + "(;B[aa]C[正解])(;B[bb]C[失败])".repeat(200) + ")", "GBK");
        assertThat(checked.written()).contains("正解", "失败");
        assertThat(Checked.of("(;C[" + "привет ".repeat(1000) + "])", "windows-1251")
                        .codes())
                .isEqualTo("charset-guessed");
    }

    /** The detector gets these few letters wrong. */
    @ParameterizedTest
    @CsvSource({"windows-1250, Łukasz, Żółć", "EUC-JP, 藤沢秀行, 坂田栄男", "GBK, 时越, guest"})
    void aGuessIsNeverSilentAndTheOptionOverrulesIt(String charset, String black, String white) {
        byte[] bytes = ("(;PB[" + black + "]PW[" + white + "];B[aa])").getBytes(Charset.forName(charset));
        Findings findings = new Findings();
        Decoder.decode(bytes, null, ReadLimits.DEFAULT.nodes(), findings);
        assertThat(findings.inFileOrder().get(0).code()).isIn(Code.CHARSET_GUESSED, Code.CHARSET_UNDECLARED);
        SourceText forced = Decoder.decode(bytes, Encoding.named(charset), ReadLimits.DEFAULT.nodes(), new Findings());
        assertThat(forced.string(0, forced.length())).contains(black, white);
    }

    @Test
    void aParagraphIsEnoughForOtherAlphabets() {
        String greek = "Ο μαύρος παίζει πρώτος και ο λευκός απαντά στη γωνία, αλλά η ομάδα του δεν έχει δύο μάτια";
        assertThat(Checked.of("(;PB[" + greek + "])", "ISO-8859-7")
                        .game()
                        .info()
                        .black())
                .isEqualTo(greek);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ISO-8859-1, GBK,          柯洁, 古力, charset-mismatch
            ISO-8859-1, windows-1251, Иван Петров, Мария, charset-mismatch
            EUC-JP,     Shift_JIS,    井山裕太, 一力遼, charset-mismatch
            UTF-8,      Shift_JIS,    井山裕太, 一力遼, charset-mismatch
            UTF-8,      windows-1252, José, Ann, charset-mismatch
            Shift_JIS,  UTF-8,        René, Ann, charset-mismatch
            UTF-16,     UTF-8,        柯洁, Ann, charset-mismatch
            ANSI,       GBK,          柯洁, 古力, charset-unknown
            macintosh,  x-MacRoman,   Zoé, Jürgen, ''
            latin-9,    ISO-8859-15,  Léa, Team 20€, ''
            gb2312,     GBK,          罴, 鼗鼙, ''
            euc_kr,     EUC-KR,       李昌鎬, 曺薰鉉, ''
            Big5,       Big5,         乂, 功, ''
            cp1253,     windows-1253, Νίκος, Ann, ''
            latin-2,    ISO-8859-2,   Şerban, Ann, ''
            ISO-8859-1, ISO-8859-1,   Þórður, Æ, ''
            """)
    void aLabelThatFitsTheBytesBeatsAGuessButNotUtf8(
            String label, String charset, String black, String white, String codes) {
        Checked checked = Checked.of("(;CA[" + label + "]PB[" + black + "]PW[" + white + "])", charset);
        assertThat(checked.game())
                .extracting(game -> game.info().black(), game -> game.info().white())
                .containsExactly(black, white);
        assertThat(checked.codes()).isEqualTo(codes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void wideTextIsReadWithOrWithoutItsMark(String charset) {
        String game = "(;CA[UTF-8]PB[黒];B[aa])";
        assertThat(Checked.of("\uFEFF" + game, charset).codes()).isEmpty();
        Checked unmarked = Checked.of(game, charset);
        assertThat(unmarked.game().info().black()).isEqualTo("黒");
        assertThat(unmarked.validation().charset()).isEqualTo(charset);
    }

    @Test
    void eachGameOfACollectionHasItsOwnCharset() {
        Checked checked = ofBytes(in("GBK", "(;PB[聂卫平])\n")
                + in("UTF-8", "\uFEFF(;PB[René])\n")
                + in("EUC-KR", "(;PB[이창호])")
                + in("Shift_JIS", "(;CA[SJIS]PB[代表])"));
        assertThat(checked.validation().games())
                .extracting(game -> game.info().black())
                .containsExactly("聂卫平", "René", "이창호", "代表");
    }

    @Test
    void anEditorMayHaveAddedUtf8ToAnOlderGame() {
        Checked checked = ofBytes(in("EUC-KR", "(;PB[이창호]") + in("UTF-8", "PW[조훈현])"));
        assertThat(checked.game())
                .extracting(game -> game.info().black(), game -> game.info().white())
                .containsExactly("이창호", "조훈현");
        assertThat(checked.codes()).isEqualTo("charset-guessed charset-mixed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK"})
    void aNameCutInsideACharacterKeepsItsBracket(String charset) {
        String name = in(charset, "东方明珠");
        Checked checked =
                ofBytes("(;CA[" + charset + "]PB[" + name.substring(0, name.length() - 1) + "]PW[Ann];B[aa])");
        assertThat(checked.game())
                .extracting(game -> game.info().black(), game -> game.info().white())
                .containsExactly("东方明\uFFFD", "Ann");
        assertThat(checked.codes()).isEqualTo("invalid-bytes");
    }

    @Test
    void aFileCutInsideACharacterIsStillUtf8() {
        Checked checked =
                ofBytes(in("UTF-8", "(;PB[黑方];B[aa]C[") + in("UTF-8", "好").substring(0, 2));
        assertThat(checked.validation().charset()).isEqualTo("UTF-8");
        assertThat(checked.codes()).isEqualTo("truncated invalid-bytes");
    }

    @Test
    void secondBytesMayAlsoBeEscapedAsTheStandardSays() {
        String black = in("Shift_JIS", "代表").replace("\\", "\\\\");
        String white = in("Shift_JIS", "評価").replace("]", "\\]");
        Checked checked = ofBytes("(;CA[Shift_JIS]PB[" + black + "]PW[" + white + "];B[aa])");
        assertThat(checked.game())
                .extracting(game -> game.info().black(), game -> game.info().white())
                .containsExactly("代表", "評価");
        assertThat(checked.codes()).isEmpty();
    }

    @Test
    void aForcedCharsetOverrulesEverything() {
        byte[] bytes = "(;CA[UTF-8]PB[é])".getBytes(Charset.forName("UTF-8"));
        SgfFile file = SgfFile.read(bytes, Encoding.named("latin1"), ReadLimits.DEFAULT);
        assertThat(new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT)
                        .validate(Runnable::run, 0)
                        .games()
                        .get(0)
                        .info()
                        .black())
                .isEqualTo("Ã©");
        assertThat(Encoding.named("no such charset")).isNull();
    }

    @Test
    void quotedMailIsReadAndKeepsItsLines() {
        Checked checked = Checked.of("Ann wrote:\n>> (;PB[Ann\n>> Lee];B[a\n>> a]\n>> ;W[aa])\n");
        assertThat(checked.game().info().black()).isEqualTo("Ann Lee");
        assertThat(checked.codes()).isEqualTo("text-outside-game wrapper-removed nonstandard-value occupied");
        assertThat(checked.faults().get(3).place()).isEqualTo(new Place(5, 2));
    }

    @Test
    void quotedPrintableMailIsDecoded() {
        Checked checked = Checked.of("Content-Transfer-Encoding: quoted-printable\r\n\r\n(;PB[Ren=C3=A9];B[a=\r\na])");
        assertThat(checked.body()).isEqualTo("(;PB[René];B[aa])");
    }

    @Test
    void aPageHasItsEntitiesAndBreaksUndone() {
        Checked checked = Checked.of("<p>(;PB[Ren&eacute; &amp; &#26446;]<br>\nC[a &lt; b<br/>c];B&#91;aa&#93;)</p>");
        assertThat(checked.written()).endsWith("PB[René & 李]C[a < b\nc]\n;B[aa])\n");
    }

    @Test
    void aPageMayBeInALegacyCharset() {
        Checked checked = Checked.of("<p>&quot;&quot;&quot;(;PB[聂卫平 &amp; 马晓春];B[aa])</p>", "GBK");
        assertThat(checked.game().info().black()).isEqualTo("聂卫平 & 马晓春");
        assertThat(checked.codes()).isEqualTo("text-outside-game wrapper-removed charset-guessed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"sgf\": \"(;PB[Ann]C[\\uZZ])\"}", "<p>(;PB[Ann]C[&#99999999;])</p>"})
    void aMalformedEscapeLeavesTheWrapperInPlace(String file) {
        assertThat(Checked.of(file).game().info().black()).isEqualTo("Ann");
        assertThat(Checked.of(file).codes()).doesNotContain("wrapper-removed");
    }

    @Test
    void aPlainFileKeepsWhatLooksLikeAWrapper() {
        assertThat(Checked.of("(;C[&amp; <br>\n> quoted])").written()).contains("C[&amp; <br>\n> quoted]");
    }

    @Test
    void aGameInAJsonStringIsUnescaped() {
        Checked checked = Checked.of("{\"sgf\": \"(;PB[\\u674e \\\"x\\\\]\\\"]\\r\\nPW[y]\\n;B[aa])\"}");
        assertThat(checked.body()).isEqualTo("(;PB[李 \"x\\]\"]PW[y];B[aa])");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;PB[%s])", "(;C[x]PB[%s];B[aa])", "Second game:\n(;AB[aa]PB[%s])"})
    void aGameIsNeverReadByTheLabelOfTheOneBefore(String second) {
        Checked checked = ofBytes(in("GBK", "(;CA[GBK]PB[聂卫平])\n") + in("EUC-KR", second.formatted("이창호")));
        assertThat(checked.validation().games().get(1).info().black()).isEqualTo("이창호");
        assertThat(checked.codes()).contains("charset-guessed");
    }

    /** The detector takes each of these for another charset. */
    @ParameterizedTest
    @CsvSource({"EUC-JP, 本因坊秀策, 井上因碩", "EUC-JP, 小林光一, 趙治勲", "windows-1250, Łukasz, Żółć", "windows-1250, Erdős, Ann"})
    void theCleanFileOfAWrongGuessSaysSoAndCanBeReadAgain(String charset, String black, String white) {
        String game = "(;PB[" + black + "]PW[" + white + "];B[aa]C[a \\] b])";
        Checked guessed = Checked.of(game, charset);
        assertThat(guessed.game().info().black()).isNotEqualTo(black);
        String clean = guessed.written();
        assertThat(Checked.of(clean).diagnostics())
                .extracting(Diagnostic::code)
                .containsAnyOf(Code.CHARSET_GUESSED_EARLIER, Code.CHARSET_DEFAULT);
        assertThat(readAs(charset, clean)).isEqualTo(Checked.of(game).written());
    }

    @Test
    void onlyTheGuessedGamesOfACleanCollectionAreReadAgain() {
        String clean = ofBytes(in("UTF-8", "(;PB[René])") + in("EUC-JP", "(;PB[坂田栄男]PW[高川格])"))
                .written();
        assertThat(readAs("EUC-JP", clean)).contains("PB[René]", "PB[坂田栄男]").doesNotContain("GUESSED");
    }

    @Test
    void everyGameOfALongCollectionKeepsItsGuessAndItsLoss() {
        String name = in("EUC-KR", "이창호");
        String clean = ofBytes(("(;PB[" + name + "]PW[" + name.substring(0, 5) + "])").repeat(150))
                .written();
        assertThat(clean.split("(?=\\(;FF)"))
                .hasSize(150)
                .allSatisfy(game -> assertThat(game).contains("GUESSED[EUC-KR]", "DAMAGE[invalid-bytes:"));
    }

    @Test
    void aGuessThatDoesNotFitTheBytesIsNotTaken() {
        Checked checked = ofBytes("(;PB[" + in("GBK", "聂卫平马晓春") + "\u0081 " + in("GBK", "常昊") + "])");
        assertThat(checked.codes()).isEqualTo("charset-guessed");
        assertThat(checked.written()).doesNotContain("\uFFFD");
        assertThat(readAs("GBK", checked.written())).contains("聂卫平马晓春", "常昊", "DAMAGE[invalid-bytes:GBK]");
    }

    private static String readAs(String charset, String clean) {
        return SgfWriter.write(SgfFile.read(
                        clean.getBytes(StandardCharsets.UTF_8), Encoding.named(charset), ReadLimits.DEFAULT))
                .toString();
    }
}
