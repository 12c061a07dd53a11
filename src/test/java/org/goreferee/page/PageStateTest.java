package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds across the views: Back, a reload, a change of language, a failing network and a small screen. */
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
        browser.click("#rules-variants a[href='#rules/basic']");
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

    @ParameterizedTest
    @ValueSource(strings = {"*/v1/*", "*/v1/score*", "*/v1/diagram*"})
    void aMarkThatFailedIsNeitherOnTheScreenNorInTheDownload(String failing) throws IOException {
        paste(FINISHED);
        browser.failRequests(failing);
        browser.clickPoints(REVIEW, "E2");
        assertThat(browser.text("#error-text")).contains("cannot be reached");
        assertThat(browser.points(REVIEW, "dead")).containsExactly("C7");

        browser.failRequests();
        assertThat(download("game-clean.sgf")).contains("RE[B+0.5]");
        assertThat(browser.shows("#error")).isFalse();
    }

    @Test
    void aFailedChangeOfSizeLeavesTheOldGameWhole() {
        playBothColours("atari-go");
        browser.failRequests("*/v1/diagram*");
        browser.select("#play-size", "5");
        assertThat(browser.value("#play-size")).isEqualTo("9");

        browser.failRequests();
        browser.clickPoints(PLAY, "J9");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("J9");
    }

    @Test
    void whatFailedCanBeTriedAgain() {
        paste(FINISHED);
        browser.failRequests("*/v1/*");
        paste("(;SZ[9]PB[Kuro];B[ee])");
        assertThat(browser.text("#review-result")).isEqualTo("Black wins by 0.5");

        browser.failRequests();
        browser.click("#retry");
        assertThat(browser.text("#review-players .black .name")).isEqualTo("Kuro");
    }

    @Test
    void aViewOrLanguageThatCannotBeLoadedLeavesTheAddressAsItWas() {
        String address = browser.address();
        browser.failRequests("*/v1/*");
        browser.click("a[href='#rules']");
        browser.select("#language", "de");

        assertThat(browser.address()).isEqualTo(address);
        assertThat(browser.value("#language")).isEqualTo("en");
        assertThat(browser.shows("#view-check")).isTrue();
    }

    @Test
    void aReloadThatFailsLosesNothing() {
        paste(FINISHED);
        browser.clickPoints(REVIEW, "E2");
        browser.failRequests("*/v1/score*");
        browser.reload();
        browser.failRequests();
        browser.click("#retry");

        assertThat(browser.points(REVIEW, "dead")).hasSize(10);
    }

    @Test
    void longWorkShowsThatItIsRunning() {
        browser.whileWaiting(() -> {
            browser.find("#example-faults").click();
            browser.await("the sign of work", () -> browser.text("#busy").equals("Working…"));
        });

        assertThat(browser.shows("#report")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "ru", "ja"})
    void everyViewFitsAPhone(String lang) {
        browser.resize(360, 740);
        open("/?lang=" + lang);
        paste(FINISHED + "(;PB[" + "A long name ".repeat(10) + "])");
        for (String part : List.of("#game-choice", "#review-result")) {
            assertThat(browser.run("""
                    const { right, bottom } = document.querySelector(arguments[0]).getBoundingClientRect();
                    return right > 0 && right <= innerWidth && bottom <= innerHeight;
                    """, part)).as(part).isEqualTo(true);
        }
        for (String control : List.of(
                "#close", "#example-game", "#close", "#example-faults", "a[href='#play']", "a[href='#rules']")) {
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
}
