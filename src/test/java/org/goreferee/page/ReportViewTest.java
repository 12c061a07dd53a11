package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReportViewTest extends PageInBrowser {
    @Test
    void diagnosticsStandBesideTheirLines() {
        browser.click("#example-faults");

        assertThat(browser.texts("#to-report, #verdict")).containsOnly("The file has errors");
        assertThat(browser.texts(".line.noted .line-number")).contains("2", "3", "7", "8");
        assertThat(browser.text(".line:has([data-code='ko']) mark")).endsWith("W[de]");

        browser.click("[data-code='ko'] .show-move");
        assertThat(browser.text("#move-caption")).startsWith("Move 10 of 12");
        assertThat(browser.text("#move-fault")).contains("D5", "ko");
    }

    @Test
    void aDiagnosticLeadsToItsGameVariationAndPoint() {
        paste(FINISHED + "\n(;SZ[9];B[ee](;W[cc])\n(;W[gg];B[gg];W[aa]))");
        assertThat(browser.text("[data-code='occupied'] .place")).isEqualTo("Game 2 · Variation 2 · Move 3");

        browser.click("[data-code='occupied'] .show-move");
        assertThat(browser.value("#game-choice")).isEqualTo("2");
        assertThat(browser.text("#move-caption")).isEqualTo("Move 3 of 4 · Black · G3");
        assertThat(browser.signs(REVIEW, "pointed")).containsExactly("G3");
    }

    @Test
    void textOnOneLongLineGetsAnExcerptForEachDiagnostic() {
        paste("(;CA[UTF-8]SZ[9]RU[AGA]KM[7,5]C[" + "𠮷".repeat(200) + "];B[ee];W[ee])");

        assertThat(browser.texts(".line.noted .line-number")).containsExactly("1", "1");
        assertThat(browser.texts("#source mark")).containsExactly("KM[7,5]", "W[ee]");
    }

    @Test
    void aFaultyRecordShowsTheMovesThatCouldBeReadAndHasNoCount() throws IOException {
        browser.click("#show-paste");
        browser.type("#pasted", "(;SZ[9];B[ee];W[what];B[cc])");
        browser.click("#paste-form button");

        assertThat(browser.points(REVIEW, "black-stones")).containsExactly("C7", "E5");
        assertThat(browser.shows("#lost-moves")).isTrue();
        assertThat(browser.shows("#error, #review-result, #review-score")).isFalse();
        assertThat(download("game-clean.sgf")).contains("B[cc]");
        assertThat(browser.text("#downloaded")).contains("could not be repaired", "W[what]");
    }

    @Test
    void theDownloadOfACutRecordSaysThatItWasCut() throws IOException {
        paste("(;SZ[9];B[ee];W[cc];B[g");
        assertThat(browser.points(REVIEW, "white-stones")).containsExactly("C7");

        assertThat(download("game-clean.sgf")).contains("W[cc]");
        assertThat(browser.text("#downloaded")).contains("cut short");
    }

    @Test
    void theDownloadOfACollectionHoldsEveryGameWithItsOwnMarksAndKomi() throws IOException {
        paste(FINISHED + "(;SZ[9]C[A smile :) and a \\] (];B[ee])" + FINISHED);
        browser.clickPoints(REVIEW, "E2");
        String first = browser.text("#review-result");
        browser.select("#game-choice", "3");
        setKomi("0,5");

        replaceWith(download("game-clean.sgf"));
        assertThat(browser.texts("#game-choice option")).hasSize(3);
        assertThat(browser.text("#review-result")).isEqualTo(first).isNotEqualTo("Black wins by 0.5");
        browser.select("#game-choice", "2");
        assertThat(browser.text("#source")).contains("A smile :) and a \\] (");
        browser.select("#game-choice", "3");
        assertThat(browser.text("#review-result")).isEqualTo("Black wins by 6.5");
    }

    @Test
    void theDownloadKeepsMarksOnAnOpenBoardWithoutAResult() throws IOException {
        paste("(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[cc];B[gg])");
        browser.clickPoints(REVIEW, "E5");

        assertThat(download("game-clean.sgf")).contains("TW[ee]").doesNotContain("RE[");
    }

    @Test
    void theCharsetCanBeChosen() throws IOException {
        choose("two.sgf", "(;SZ[9]PB[本因坊秀策];B[ee])\r\n(;SZ[9]PB[木谷実];B[cc])".getBytes(Charset.forName("Shift_JIS")));
        browser.click(".change-charset");
        assertThat(browser.run("return document.activeElement.id")).isEqualTo("charset");

        browser.select("#charset", "KOI8-R");
        assertThat(browser.text("#review-players .black .name")).doesNotContain("本因坊");

        browser.select("#charset", "Shift_JIS");
        assertThat(browser.text("#review-players .black .name")).isEqualTo("本因坊秀策");
        assertThat(browser.text("#source")).contains("PB[木谷実]");
        assertThat(download("two-clean.sgf")).contains("本因坊秀策", "木谷実");
    }

    @Test
    void otherRulesChangeTheVerdict() {
        paste("(;SZ[9]KM[7]RU[Japanese]AB[aa]AW[ba][bb][ac];B[ab])");
        assertThat(browser.text("#verdict")).isEqualTo("The file has errors");

        browser.select("#variant", "new-zealand");
        assertThat(browser.text("#verdict")).isEqualTo("The file is sound");
    }

    @Test
    void aWrongKomiIsRefusedInTheReadersLanguage() {
        browser.select("#language", "pl");
        paste(FINISHED);
        setKomi("sześć");

        assertThat(browser.text("#error-text")).startsWith("Wpisz komi jako liczbę");
        assertThat(browser.value("#komi")).isEmpty();
        assertThat(browser.text("#game-facts")).contains("Komi 6,5");
    }

    @Test
    void anotherFormatOpensAndIsDownloadedAsSgf() throws IOException {
        String ngf =
                "A game\n9\nShiro 3K\nKuro 3K\nhere\n0\n0\n6\n20240309\n10\nWhite wins by resign!\n2\nPMABBFFFF\nPMACWDDDD\n";
        choose("club.ngf", ngf.getBytes(StandardCharsets.US_ASCII));

        assertThat(browser.texts("#review-players .name")).containsExactly("Kuro", "Shiro");
        assertThat(browser.points(REVIEW, "white-stones")).containsExactly("C7");
        assertThat(download("club-clean.sgf")).contains("B[ee]", "W[cc]");
    }

    @Test
    void whatIsNoGameIsExplained() throws IOException {
        paste("404 Not Found");
        assertThat(browser.shows("[data-code='no-game']")).isTrue();
        assertThat(browser.shows("#game, #download")).isFalse();

        replaceWith("(;GM[2];B[ee])");
        assertThat(browser.shows("#unplayable")).isTrue();
        assertThat(browser.shows("#game, #error")).isFalse();

        choose("empty.sgf", new byte[0]);
        assertThat(browser.text("#error-text")).isEqualTo("The file is empty.");
    }

    @Test
    void everyLinkToTheBoardShowsItsFault() {
        paste("(;SZ[9]VW[aa:cc]KM[6,5];B[ee];W[ee];B[zz])\n(;SZ[99];B[aa])");
        assertThat(browser.texts(".note:has(.show-move)")).hasSize(2);

        browser.click("[data-code='occupied'] .show-move");
        assertThat(browser.signs(REVIEW, "pointed")).containsExactly("E5");
        browser.click("[data-code='off-board'] .show-move");
        assertThat(browser.text("#move-fault")).contains("off the board");
    }

    @Test
    void aDamagedGameIsDownloadedWithTheRulesAndKomiThatWereSet() throws IOException {
        paste("(;SZ[9]RU[Club]KM[six];B[ee];W[cc];B[what])");
        assertThat(browser.text("#source")).contains("RU[Club] names no known rules", "KM[six] was ignored");
        browser.select("#variant", "chinese");
        setKomi("7.5");

        assertThat(download("game-clean.sgf"))
                .contains("RU[Chinese]", "KM[7.5]")
                .doesNotContain("RE[");
        assertThat(browser.texts("#source .note, #downloaded li"))
                .hasSize(2)
                .allMatch(text -> text.contains("B[what]"));
    }

    @Test
    void anEstimateIsNeverWrittenAsTheResult() throws IOException {
        paste("(;RU[Japanese]KM[6.5]" + WALLS + ";B[ab];W[gg])");
        browser.click("#to-review");
        browser.click("#counted");
        assertThat(browser.text("#review-score .estimate")).contains("estimate");

        assertThat(download("game-clean.sgf")).doesNotContain("RE[", "TB[", "TW[");
    }

    @Test
    void onlyADownloadThatLostNothingIsGreen() throws IOException {
        paste(FINISHED);
        download("game-clean.sgf");
        assertThat(browser.shows("#downloaded.good")).isTrue();

        choose("cut.sgf", "(;CA[UTF-8]SZ[9]PB[Ren\u00e9\u00c3];B[ee])".getBytes(StandardCharsets.ISO_8859_1));
        download("cut-clean.sgf");
        assertThat(browser.shows("#downloaded.good")).isFalse();
        assertThat(browser.text("#downloaded")).contains("Keep the original too");
    }

    @Test
    void aDoubleClickDownloadsOnce() {
        paste(FINISHED);
        browser.run("window.saved = 0; HTMLAnchorElement.prototype.click = () => window.saved++");
        browser.doubleClick("#download");

        assertThat(browser.run("return window.saved")).isEqualTo(1L);
    }

    @Test
    void aFileThatIsTooLargeIsToldItsLimit() throws IOException {
        choose("heavy.sgf", new byte[16 * 1024 * 1024 + 1]);
        assertThat(browser.text("#error-text")).isEqualTo("The file is too large. The limit is 16 MB.");

        choose("long.sgf", ("(;SZ[9]" + ";".repeat(1_000_001) + ")").getBytes(StandardCharsets.UTF_8));
        assertThat(browser.text("#error-text")).endsWith("in one file is 1,000,000.");
    }
}
