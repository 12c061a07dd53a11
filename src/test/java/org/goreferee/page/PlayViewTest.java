package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

@QuarkusTest
class PlayViewTest extends PageInBrowser {
    @Test
    void atariGoGivesHintsAndEndsWithTheFirstCapture() {
        playBothColours("atari-go");
        browser.clickPoints(PLAY, "A2", "A1", "A1");
        assertThat(browser.text("#refusal")).isEqualTo("There is already a stone on A1.");
        assertThat(browser.text("#hints")).startsWith("Your opponent is in atari. Play B1 to capture.");
        assertThat(browser.signs(PLAY, "hint")).contains("B1");

        browser.clickPoints(PLAY, "B1", "E5");
        assertThat(browser.text("#turn")).isEqualTo("Black wins");
        assertThat(browser.text("#refusal")).startsWith("The game is over");

        browser.click("#undo");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("A1");
    }

    @Test
    void captureThreeRefusesKoAndSuicideInPolish() {
        open("/?lang=pl");
        playBothColours("capture-3");
        browser.clickPoints(PLAY, "A2", "B2", "B1", "C1", "E5", "A1", "B1");
        assertThat(browser.text("#refusal")).startsWith("Nie wolno od razu odbić ko na B1.");

        browser.clickPoints(PLAY, "J8", "E6", "H9", "J9");
        assertThat(browser.text("#refusal")).startsWith("Kamień na J9 nie miałby oddechów");
        assertThat(browser.texts("#play-players .muted")).containsExactly("Jeńcy: 0", "Jeńcy: 1");
    }

    @Test
    void basicGoIsCountedAfterTwoPasses() {
        playBothColours("basic");
        browser.select("#play-size", "5");
        browser.clickPoints(PLAY, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 B3 E3 A3 A1".split(" "));
        browser.click("#pass");
        assertThat(browser.text("#hints")).contains("Your opponent passed.");
        browser.click("#end");
        assertThat(browser.text("#turn")).isEqualTo("White wins by 1.5");

        browser.clickPoints(PLAY, "A1");
        assertThat(browser.points(PLAY, "dead")).isEmpty();
        assertThat(browser.text("#turn")).isEqualTo("White wins by 10.5");
    }

    @Test
    void aDoubleTapOnPassPassesOnce() {
        playBothColours("basic");
        browser.doubleClick("#pass");
        assertThat(browser.text("#turn")).isEqualTo("White to play");

        browser.clickPoints(PLAY, "E5");
        browser.whileWaiting(() -> {
            browser.find("#pass").sendKeys(Keys.ENTER);
            browser.find("#pass").sendKeys(Keys.ENTER);
        });
        assertThat(browser.text("#turn")).isEqualTo("White to play");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gentle", "strong"})
    void theComputerAnswersAndATakeBackUndoesBothMoves(String level) {
        open("/#play");
        browser.select("#play-level", level);
        browser.clickPoints(PLAY, "E5");
        assertThat(browser.points(PLAY, "white-stones")).hasSize(1);
        assertThat(browser.text("#turn")).isEqualTo("Black to play");

        browser.click("#undo");
        assertThat(browser.points(PLAY, "black-stones")).isEmpty();
        assertThat(browser.points(PLAY, "white-stones")).isEmpty();
    }

    @Test
    void theComputerBeginsWhenThePlayerTakesWhite() {
        open("/#play");
        browser.select("#play-side", "white");

        assertThat(browser.points(PLAY, "black-stones")).hasSize(1);
        assertThat(browser.texts("#play-players .name")).containsExactly("Computer", "You");
        assertThat(browser.find("#undo").isEnabled()).isFalse();
    }

    @Test
    void aClickBeforeTheComputersAnswerIsNotPlayed() {
        open("/#play");
        browser.whileWaiting(() -> {
            browser.find(PLAY + " [value='E5']").click();
            browser.find(PLAY + " [value='A1']").click();
        });

        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5");
        assertThat(browser.points(PLAY, "white-stones")).hasSize(1).doesNotContain("A1");
    }

    @Test
    void aReplacedGameComesBackWithItsOpponentAndOnlyWhenAskedFor() {
        playBothColours("atari-go");
        browser.clickPoints(PLAY, "G7");
        browser.select("#play-size", "5");
        browser.select("#play-level", "strong");
        assertThat(browser.find("#undo").isEnabled()).isFalse();

        browser.click("#resume");
        assertThat(browser.value("#play-size")).isEqualTo("9");
        assertThat(browser.value("#play-level")).isEmpty();
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("G7");
        assertThat(browser.points(PLAY, "white-stones")).isEmpty();
    }

    @Test
    void anEarlyPassShowsWhatIsOpenAndCanBeTakenBack() {
        open("/#play/basic");
        browser.clickPoints(PLAY, "E5");
        browser.click("#pass");
        assertThat(browser.text("#hints")).startsWith("It was too early to pass");
        assertThat(browser.points(PLAY, "doubt")).isNotEmpty();

        browser.click("#play-on");
        assertThat(browser.points(PLAY, "white-stones")).hasSize(1);
        assertThat(browser.points(PLAY, "doubt")).isEmpty();
    }

    @Test
    void twoPassesOnAnOpenBoardGiveNoWinnerAndPlayGoesOn() {
        playBothColours("basic");
        browser.clickPoints(PLAY, "C3", "G7");
        browser.click("#pass");
        browser.click("#end");
        assertThat(browser.text("#turn")).isEqualTo("Not finished yet");
        assertThat(browser.shows("#play-score")).isFalse();

        browser.clickPoints(PLAY, "E5");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5", "C3");
        assertThat(browser.text("#turn")).isEqualTo("White to play");
    }

    @Test
    void resigningEndsTheGameAndTheFocusGoesToTheNextStep() {
        open("/#play");
        browser.clickPoints(PLAY, "E5");
        browser.type("#resign", Keys.ENTER.toString());
        assertThat(browser.text("#turn")).isEqualTo("White wins by resignation");
        assertThat(browser.focused()).isEqualTo("again");

        browser.click("#undo");
        assertThat(browser.text("#turn")).isEqualTo("Black to play");
        assertThat(browser.points(PLAY, "black-stones")).containsExactly("E5");
    }

    @Test
    void thePlayerWhoHasNoLegalMoveIsNamed() {
        playBothColours("atari-go");
        browser.select("#play-size", "5");
        // In the end Black's last liberty and White's two eyes are the only empty points.
        browser.clickPoints(PLAY, "A2 E2 A3 E3 A4 E4 A5 D1 B1 D2 B2 D3 B3 D4 B4 D5 B5 C5 C1 C4 C2 C3".split(" "));

        assertThat(browser.texts("#turn, #hints")).containsExactly("White wins", "Black has no legal move left.");
    }

    @Test
    void theBoardCanBePlayedByKeyboard() {
        playBothColours("atari-go");
        browser.run("document.querySelector('#play-board button').focus()");
        browser.press(Keys.LEFT, Keys.RIGHT, Keys.DOWN, Keys.ENTER);
        browser.press(Keys.DOWN, Keys.SPACE);

        assertThat(browser.points(PLAY, "black-stones")).containsExactly("B8");
        assertThat(browser.points(PLAY, "white-stones")).containsExactly("B7");
    }
}
