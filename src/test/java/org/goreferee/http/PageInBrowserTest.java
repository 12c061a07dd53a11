package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS_SGF;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Uses the page as a person would. Any script error or breach of the Content-Security-Policy fails the test. */
@QuarkusTest
class PageInBrowserTest {
    private static final String REVIEW = "#review-board";
    private static final String PLAY = "#play-board";
    private static final String FINISHED = "(;RU[Japanese]KM[6,5]" + WALLS_SGF + ";B[];W[])";
    private static final Path FILES =
            Path.of("target", "browser", UUID.randomUUID().toString()).toAbsolutePath();

    private static Browser browser;

    @BeforeAll
    static void startBrowser() throws IOException {
        browser = Browser.start(Files.createDirectories(FILES)).orElse(null);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void openPage() {
        assumeTrue(browser != null, "chromium and chromedriver are not on the PATH");
        browser.resize(1280, 900);
        browser.setNetwork(false, Duration.ZERO);
        open("/");
    }

    @AfterEach
    void nothingWentWrongUnseen() {
        if (browser != null) {
            assertThat(browser.consoleErrors()).isEmpty();
        }
    }

    @Test
    void theExampleGameIsCountedAndCanBeSteppedThrough() {
        browser.click("#example-game");
        assertThat(browser.text("#review-score .result")).matches("(Black|White) wins by \\d+\\.5");
        assertThat(browser.text("#verdict")).isEqualTo("The file is sound");
        assertThat(browser.points(REVIEW, "dead")).isNotEmpty();

        browser.press(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
        assertThat(browser.text("#move-caption")).startsWith("Move 3 of ");
        assertThat(browser.points(REVIEW, "black-stones")).hasSize(2);
        assertThat(browser.texts("#review-players .muted")).containsOnly("Prisoners: 0");

        browser.click("#numbers");
        assertThat(browser.texts(REVIEW + " .labels text")).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void diagnosticsStandBesideTheirLines() {
        browser.click("#example-faults");

        assertThat(browser.text("#verdict")).isEqualTo("The file has errors");
        assertThat(browser.texts(".line.noted .line-number")).containsExactly("2", "3", "7", "8");
        assertThat(browser.text(".line:has(.note.error) mark")).endsWith("W[de]");
        assertThat(browser.text(".note.error .note-code")).isEqualTo("ko");

        browser.click(".note.error button");
        assertThat(browser.text("#move-caption")).startsWith("Move 10 of 12");
        assertThat(browser.text("#move-fault")).startsWith("The ko at D5");
    }

    @Test
    void pastedTextOnOneLongLineGetsAnExcerptForEachDiagnostic() {
        browser.run("""
                const clipboardData = new DataTransfer();
                clipboardData.setData('text/plain', arguments[0]);
                document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
                """, "(;CA[UTF-8]SZ[9]RU[AGA]KM[7,5]C[" + "𠮷".repeat(200) + "];B[ee];W[ee])");

        assertThat(browser.texts(".line.noted .line-number")).containsExactly("1", "1");
        assertThat(browser.texts("#source mark")).containsExactly("KM[7,5]", "W[ee]");
    }

    @Test
    void aClickTogglesAGroupAndTheCleanFileKeepsIt() throws IOException {
        paste(FINISHED);
        assertThat(browser.text("#review-score .result")).isEqualTo("Black wins by 1.5");

        browser.clickPoints(REVIEW, "C7");
        assertThat(browser.text("#review-score .result")).isEqualTo("White wins by 20.5");
        assertThat(browser.points(REVIEW, "dead")).isEmpty();

        browser.clickPoints(REVIEW, "C7", "E2");
        assertThat(browser.points(REVIEW, "dead")).hasSize(8);
        assertThat(browser.text("#review-score .result")).isEqualTo("Black wins by 43.5");
        assertThat(download("game-clean.sgf")).contains("KM[6.5]", "TB[", "RE[B+43.5]");

        browser.click("#review-score .reset");
        assertThat(browser.points(REVIEW, "dead")).containsExactly("C7");
    }

    @Test
    void aPlayerWhoResignedIsNotCalledTheWinner() {
        paste("(;RE[W+R]KM[0.5]" + WALLS_SGF + ";B[];W[])");

        assertThat(browser.text("#review-score .result")).isEqualTo("White wins");
        assertThat(browser.text("#review-score .lead")).isEqualTo("Black leads by 7.5");
    }

    @Test
    void aChosenCollectionInALegacyCharsetKeepsAllItsGames() throws IOException {
        Path file = FILES.resolve("two.sgf");
        Files.writeString(
                file,
                "(;CA[Shift_JIS]SZ[9]PB[本因坊秀策];B[ee])\r\n(;CA[Shift_JIS]SZ[9]PB[木谷実];B[cc])",
                Charset.forName("Shift_JIS"));

        browser.type("#file", file.toString());
        assertThat(browser.text("#review-players .black .name")).isEqualTo("本因坊秀策");
        assertThat(browser.text("#source")).contains("PB[木谷実]");
        assertThat(browser.text("#review-score .estimate")).contains("only an estimate");

        browser.select("#game-choice", "2");
        assertThat(browser.points(REVIEW, "black-stones")).containsExactly("C7");
        assertThat(download("two-clean.sgf")).contains("本因坊秀策", "木谷実");
    }

    @Test
    void namesAndCommentsOfADroppedFileStayText() {
        String markup = "<script>window.ran=1</script><img src=x onerror=\"window.ran=1\">";
        browser.run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[0]], '<i>x.sgf'));
                document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                """, "(;SZ[9]\nPB[" + markup + "]\nPW['\\]\\]>\"]\nDT[<img src=x>]\nC[" + markup + "];B[ee])");

        assertThat(browser.texts("#review-players .name")).containsExactly(markup, "']]>\"");
        assertThat(browser.text("#source")).contains("C[" + markup + "]");
        assertThat(browser.text("#file-facts")).startsWith("<i>x.sgf");
        assertThat(browser.find(REVIEW + " title").getDomProperty("textContent"))
                .startsWith(markup);
        assertThat(browser.texts("main script, main img, main i")).isEmpty();
        assertThat(browser.run("return window.ran")).isNull();
    }

    @Test
    void whatIsNoGameIsExplained() {
        paste("404 Not Found");

        assertThat(browser.text(".note.error")).contains("no SGF game");
        assertThat(browser.find("#game").isDisplayed()).isFalse();
        assertThat(browser.find("#download").isDisplayed()).isFalse();
    }

    @Test
    void aRefusalAndALostConnectionAreToldInWords() {
        paste("(;SZ[9];B[ee];W[what];B[cc])");
        assertThat(browser.text("#error")).contains("could not do that", "W[what]");
        assertThat(browser.find("#download").isDisplayed()).isTrue();

        browser.setNetwork(true, Duration.ZERO);
        browser.click("#example-game");
        assertThat(browser.text("#error")).contains("cannot be reached");
        assertThat(browser.consoleErrors()).hasSize(2).allMatch(line -> line.contains("Failed to load resource"));
    }

    @Test
    void longWorkShowsThatItIsRunning() {
        browser.setNetwork(false, Duration.ofSeconds(2));
        browser.find("#example-faults").click();

        browser.await("the sign of work", () -> browser.text("#busy").equals("Working…"));
        browser.setNetwork(false, Duration.ZERO);
        browser.settle();
        assertThat(browser.find("#report").isDisplayed()).isTrue();
    }

    @Test
    void atariGoGivesHintsAndEndsWithTheFirstCapture() {
        browser.click("a[href='#play']");
        browser.clickPoints(PLAY, "A2", "A1", "A1");
        assertThat(browser.text("#refusal")).isEqualTo("There is already a stone on A1.");
        assertThat(browser.text("#hints")).isEqualTo("Your opponent is in atari. Play B1 to capture.");
        assertThat(browser.find(PLAY + " .hint").getDomProperty("value")).isEqualTo("B1");

        browser.clickPoints(PLAY, "B1", "E5");
        assertThat(browser.text("#turn")).isEqualTo("Black wins");
        assertThat(browser.text("#refusal")).startsWith("The game is over");

        browser.click("#undo");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("A1");
    }

    @Test
    void captureThreeRefusesKoAndSuicideInPolish() {
        open("/?lang=pl#play");
        browser.select("#play-variant", "capture-3");
        browser.clickPoints(PLAY, "A2", "B2", "B1", "C1", "E5", "A1", "B1");
        assertThat(browser.text("#refusal")).startsWith("Nie wolno od razu odbić ko na B1.");

        browser.clickPoints(PLAY, "J8", "E6", "H9", "J9");
        assertThat(browser.text("#refusal")).startsWith("Kamień na J9 nie miałby oddechów");
        assertThat(browser.texts("#play-players .muted")).containsExactly("Jeńcy: 0", "Jeńcy: 1");
    }

    @Test
    void basicGoIsCountedAfterTwoPasses() {
        open("/#play");
        browser.select("#play-variant", "basic");
        browser.select("#play-size", "5");
        browser.clickPoints(PLAY, "C1", "A1", "C2", "E5", "C3");
        browser.click("#pass");
        browser.clickPoints(PLAY, "C4");
        browser.click("#pass");
        browser.clickPoints(PLAY, "C5");
        browser.click("#pass");
        assertThat(browser.text("#hints")).startsWith("Your opponent passed.");
        browser.click("#pass");
        assertThat(browser.text("#play-score .result")).isEqualTo("Black wins by 15.5");

        browser.clickPoints(PLAY, "A1");
        assertThat(browser.text("#play-score .result")).isEqualTo("Black wins by 4.5");
    }

    @Test
    void theBoardCanBePlayedByKeyboard() {
        open("/#play");
        browser.run("document.querySelector('#play-board button').focus()");
        browser.press(Keys.LEFT, Keys.RIGHT, Keys.DOWN, Keys.ENTER);
        browser.press(Keys.DOWN, Keys.SPACE);

        assertThat(browser.points(PLAY, "black-stones")).containsExactly("B8");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("B7");
    }

    @Test
    void theRulesCanBeReadInAnyLanguage() {
        browser.click("a[href='#rules']");
        browser.click("#rules-variants a[href='#rules/basic']");
        assertThat(browser.text("#rules-text")).contains("White wins by 5.5 points.");

        browser.select("#language", "ja");
        assertThat(browser.text("#rules-text h1")).isEqualTo("囲碁の基本");
        assertThat(browser.texts("#rules-text svg + figcaption")).contains("黒1で取れます。");
        assertThat(browser.find("html").getDomAttribute("lang")).isEqualTo("ja");
    }

    @Test
    void aChangeOfLanguageKeepsTheGameAndTheMarks() {
        paste(FINISHED);
        browser.clickPoints(REVIEW, "C7");
        browser.select("#language", "pl");

        assertThat(browser.text("#review-score .result")).isEqualTo("Białe wygrywają o 20,5 pkt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "ru", "ja"})
    void everyViewFitsAPhone(String lang) {
        browser.resize(360, 740);
        open("/?lang=" + lang);
        for (String control : List.of("#example-game", "#example-faults", "a[href='#play']", "a[href='#rules']")) {
            browser.click(control);
            assertFits(control);
        }
        open("/v1/variants/new-zealand/rules?lang=" + lang);
        assertFits("the page of rules");
    }

    private static void assertFits(String view) {
        assertThat(browser.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .as(view)
                .isEqualTo(0L);
    }

    private static void open(String path) {
        browser.open("http://localhost:" + RestAssured.port + path);
    }

    private static void paste(String text) {
        browser.click("#show-paste");
        browser.type("#pasted", text);
        browser.click("#paste-form button");
    }

    private static String download(String name) throws IOException {
        browser.click("#download");
        Path file = FILES.resolve(name);
        browser.await("the download", () -> file.toFile().length() > 0);
        return Files.readString(file);
    }
}
