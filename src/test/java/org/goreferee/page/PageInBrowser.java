package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.Keys;

/** Uses the page as a person would. Any script error or breach of the Content-Security-Policy fails the test. */
abstract class PageInBrowser {
    static final String REVIEW = "#review-board";
    static final String PLAY = "#play-board";
    static final String PROBLEM = "#problem-board";
    /** Black has the left of a 7x7 board and White the right, with a dead white stone on C7. */
    static final String WALLS = "SZ[7]AB[da:dg][ad:cd]AW[ea:eg][fd:gd][ca]";

    static final String FINISHED = "(;RU[Japanese]KM[6.5]" + WALLS + ";B[];W[])";
    static final Path FILES =
            Path.of("target", "browser", UUID.randomUUID().toString()).toAbsolutePath();

    static Browser browser;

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
        browser.failRequests();
        open("/");
    }

    /** A request that fails or is refused is the page's to tell, and the tests look at how it does. */
    @AfterEach
    void nothingWentWrongUnseen() {
        if (browser != null) {
            browser.script("sessionStorage.clear(); localStorage.clear()");
            assertThat(browser.consoleErrors()).allMatch(line -> line.matches(".*/v1/.*Failed to load resource.*"));
        }
    }

    static void open(String path) {
        browser.open("http://localhost:" + RestAssured.port + path);
    }

    static void paste(String text) {
        browser.run("""
                const clipboardData = new DataTransfer();
                clipboardData.setData('text/plain', arguments[0]);
                document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
                """, text);
    }

    /** Pastes over the open file, and agrees to replace it. */
    static void replaceWith(String text) {
        paste(text);
        browser.click("#agree");
    }

    /** Drops files, given as a name and a text in turn. */
    static void drop(String... namesAndTexts) {
        browser.run("""
                const dataTransfer = new DataTransfer();
                for (let at = 0; at < arguments.length; at += 2) {
                  dataTransfer.items.add(new File([arguments[at + 1]], arguments[at]));
                }
                document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                """, (Object[]) namesAndTexts);
    }

    static void choose(String name, byte[] content) throws IOException {
        browser.type("#file", Files.write(FILES.resolve(name), content).toString());
    }

    static void setKomi(String komi) {
        browser.type("#komi", Keys.chord(Keys.CONTROL, "a") + komi + Keys.TAB);
    }

    static String download(String name) throws IOException {
        Path file = FILES.resolve(name);
        Files.deleteIfExists(file);
        browser.click("#download");
        browser.await("the download", () -> file.toFile().length() > 0);
        return Files.readString(file);
    }

    /** Opens the practice board with both colours in the test's hands. */
    static void playBothColours(String variant) {
        browser.click("a[href='#play']");
        browser.select("#play-level", "");
        browser.select("#play-variant", variant);
    }
}
