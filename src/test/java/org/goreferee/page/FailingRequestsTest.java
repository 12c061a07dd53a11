package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests that fail, are refused or hang lose nothing, and block nothing. */
@QuarkusTest
class FailingRequestsTest extends PageInBrowser {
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
        replaceWith("(;SZ[9]PB[Kuro];B[ee])");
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
            browser.await("the sign of work", () -> browser.text("#busy").startsWith("Working…"));
        });

        assertThat(browser.shows("#report")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {413, 422, 500, 503})
    void noStatusDuringAReloadErasesTheGameInPlay(int status) {
        playBothColours("basic");
        browser.clickPoints(PLAY, "E5", "C3");
        browser.answerWith("replay", status);
        browser.reload();
        assertThat(browser.shows("#error")).isTrue();

        browser.answerNormally();
        browser.click("#retry");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("C3");
    }

    @Test
    void aSavedFileThatIsRefusedCanBeDiscardedWithoutTheGameInPlay() {
        playBothColours("basic");
        browser.clickPoints(PLAY, "E5");
        paste(FINISHED);
        browser.answerWith("validate", 413);
        browser.reload();
        browser.click("#afresh");
        assertThat(browser.shows("#welcome")).isTrue();

        browser.click("#tabs a[href='#play']");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5");
    }

    @Test
    void aHangingRequestLeavesTheTabsFreeAndItsMoveIsPlayedOnComingBack() {
        playBothColours("basic");
        browser.hang("replay", () -> browser.find(PLAY + " [value='E5']").click());
        browser.click("#tabs a[href='#rules']");
        assertThat(browser.shows("#rules-text")).isTrue();

        browser.answerNormally();
        browser.click("#tabs a[href='#play']");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5");
    }

    @Test
    void aViewThatHangsDoesNotKeepAnotherFromOpening() {
        browser.hang("replay", () -> browser.find("#tabs a[href='#play']").click());
        browser.click("#tabs a[href='#rules']");

        assertThat(browser.shows("#rules-text")).isTrue();
        assertThat(browser.shows("#error")).isFalse();
    }

    @Test
    void aHangingRequestCanBeCancelledAndTriedAgain() {
        browser.hang("validate", () -> browser.find("#example-faults").click());
        browser.await("the sign of work", () -> browser.shows("#cancel"));
        browser.click("#cancel");
        assertThat(browser.text("#error-text")).contains("nothing was changed");

        browser.answerNormally();
        browser.click("#retry");
        assertThat(browser.shows("#report")).isTrue();
    }

    @Test
    void aGraphThatHangsDoesNotHoldUpAStep() {
        browser.hang("leads", () -> paste("(;SZ[9];B[ee];W[cc];B[gg])"));
        browser.click("#previous");

        assertThat(browser.text("#move-caption")).startsWith("Move 2 of 3");
    }

    @Test
    void aGraphThatFailedCanBeTriedAgain() {
        browser.answerWith("leads", 500);
        paste("(;SZ[9];B[ee];W[cc];B[gg])");
        browser.await("the failure", () -> browser.shows("#graph-retry"));
        assertThat(browser.shows("#error")).isFalse();

        browser.answerNormally();
        browser.click("#graph-retry");
        browser.await("the graph", () -> browser.shows("#graph-cursor"));
        assertThat(browser.text("#lead-now")).startsWith("Estimate");
    }
}
