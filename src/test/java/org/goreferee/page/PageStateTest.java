package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What holds across the views: Back, a reload, a change of language, and all that could lose the user's work. */
@QuarkusTest
class PageStateTest extends PageInBrowser {
    @Test
    void backKeepsTheLanguageAndSoDoesAReload() {
        browser.click("a[href='#play']");
        browser.click("a[href='#rules']");
        browser.select("#language", "de");
        browser.back();
        assertThat(browser.text("#turn")).startsWith("Schwarz");
        assertThat(browser.address()).endsWith("/?lang=de#play");

        browser.reload();
        assertThat(browser.text("#turn")).startsWith("Schwarz");
        browser.click("a[href='#rules']");
        assertThat(browser.shows("#rules-text")).isTrue();
    }

    @Test
    void theRulesCanBeReadInAnyLanguage() {
        open("/#rules/no-such-rules");
        assertThat(browser.text("#unknown-rules")).contains("no-such-rules");
        assertThat(browser.address()).endsWith("#rules/atari-go");

        browser.click("#rules-variants a[href='#rules/basic']");
        assertThat(browser.shows("#unknown-rules")).isFalse();
        browser.select("#language", "ja");

        assertThat(browser.text("#rules-text h1")).isEqualTo("囲碁の基本");
        assertThat(browser.texts("#rules-text svg + figcaption")).contains("黒1で取れます。");
        assertThat(browser.find("html").getDomAttribute("lang")).isEqualTo("ja");
    }

    @Test
    void aReloadAndAChangeOfLanguageKeepTheFileItsMarksAndTheGameInPlay() {
        paste(FINISHED);
        browser.clickPoints(REVIEW, "E2");
        playBothColours("capture-3");
        browser.clickPoints(PLAY, "E5", "C3");

        browser.reload();
        browser.select("#language", "pl");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("C3");
        assertThat(browser.value("#play-variant")).isEqualTo("capture-3");

        browser.click("#tabs a[href='#check']");
        assertThat(browser.points(REVIEW, "dead")).hasSize(10);
        assertThat(browser.text("#review-result")).startsWith("Czarne");
    }

    @Test
    void aNewTabSpeaksTheChosenLanguage() {
        browser.select("#language", "pl");

        browser.inNewTab(() -> {
            open("/");
            assertThat(browser.text("#choose")).isEqualTo("Wybierz plik");
        });
    }

    @Test
    void theRulesLeadToPlayingThemAndBackToTheSamePlace() {
        open("/#rules/basic");
        browser.run("scrollTo(0, 1200)");
        browser.click("#rules-play");
        assertThat(browser.value("#play-variant")).isEqualTo("basic");
        browser.clickPoints(PLAY, "E5");

        browser.click("#play-rules");
        assertThat(browser.run("return scrollY")).isEqualTo(1200L);
        browser.click("#rules-back");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5");
    }

    @Test
    void pastingAsksBeforeItReplacesTheOpenFile() {
        paste(FINISHED);
        browser.clickPoints(REVIEW, "E2");
        paste("a shopping list");
        assertThat(browser.text("#dialog")).contains("Replace the open file", "will be lost");

        browser.press(Keys.ENTER);
        assertThat(browser.shows("#dialog")).isFalse();
        assertThat(browser.points(REVIEW, "dead")).hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#close", "#example-faults"})
    void marksThatWereNotDownloadedAreNotThrownAwayUnasked(String button) {
        paste(FINISHED);
        browser.clickPoints(REVIEW, "E2");
        browser.click(button);
        assertThat(browser.points(REVIEW, "dead")).hasSize(10);

        browser.click("#agree");
        assertThat(browser.shows(REVIEW + " .dead")).isFalse();
    }

    @Test
    void marksAreInSightOnComingBackToTheirGame() {
        paste("(;RE[W+R]KM[0.5]" + WALLS + ";B[ab];W[gg]C[A comment.])" + FINISHED);
        browser.click("#counted");
        browser.clickPoints(REVIEW, "E2");
        List<String> marked = browser.points(REVIEW, "dead");
        browser.select("#game-choice", "2");
        browser.select("#game-choice", "1");
        assertThat(browser.points(REVIEW, "dead")).contains("E2").isEqualTo(marked);

        browser.click("#first");
        browser.click("#show-marks");
        assertThat(browser.points(REVIEW, "dead")).isEqualTo(marked);
    }

    @Test
    void aSecondDroppedFileIsNamed() {
        drop("first.sgf", FINISHED, "second.sgf", FINISHED);

        assertThat(browser.text("#skipped")).contains("first.sgf").endsWith("Not opened: second.sgf");
    }

    @Test
    void aStepInALargeCollectionSendsWhatItDoesInOneGame() throws IOException {
        String game = "(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[cc];B[gg](;W[cg])(;W[gc];B[cg]))";
        String other = "(;SZ[9]KM[0]RU[AGA]C[" + "Words. ".repeat(7_000) + "];B[aa])";
        Runnable steps = () -> {
            browser.click("#next");
            browser.click("#next");
            browser.click("#previous");
        };
        choose("one.sgf", game.getBytes(StandardCharsets.UTF_8));
        browser.await("the graph", () -> browser.shows("#graph-cursor"));
        long alone = browser.bytesSentBy(steps);

        choose("many.sgf", (game + other.repeat(105)).getBytes(StandardCharsets.UTF_8));
        browser.await("the graph", () -> browser.shows("#graph-cursor"));
        assertThat(browser.bytesSentBy(steps)).isPositive().isEqualTo(alone);
    }
}
