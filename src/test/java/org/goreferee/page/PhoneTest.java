package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The next step is in sight on a small phone, in the languages with the longest and the widest words. */
@QuarkusTest
class PhoneTest extends PageInBrowser {
    @BeforeEach
    void takeThePhone() {
        browser.resize(320, 568);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "ru", "ja"})
    void aReviewAndAProblemFit(String lang) {
        open("/?lang=" + lang);
        paste(FINISHED + "(;PB[" + "A long name ".repeat(10)
                + "]AB[aa][ab]AW[ba]C[Black to play.];B[bb];W[ca];B[cb])(;)");
        assertInSight("#game-choice", "#review-result", REVIEW, "#next");

        browser.select("#game-choice", "2");
        assertInSight("#problem-turn", "#question", PROBLEM, "#show-solution", "#next-problem", "#judgement");
        browser.click("#close");
        browser.click("#example-faults");
        assertInSight("#to-report", REVIEW, "#next");
        open("/v1/variants/new-zealand/rules?lang=" + lang);
        assertInSight();
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "ru", "ja"})
    void aGameFits(String lang) {
        open("/?lang=" + lang);
        playBothColours("basic");
        browser.run("scrollTo(0, 0)");
        browser.clickPoints(PLAY, "A2", "E5", "B1", "A1");
        assertInSight("#turn", PLAY, "#refusal", "#pass", "#undo", "#resign");

        browser.click("#pass");
        assertInSight(PLAY, "#end", "#play-on");
        assertThat(clippedChoosers()).isEqualTo(List.of());

        browser.click("#play-rules");
        assertInSight("#rules-play", "#rules-back");
        browser.run("scrollTo(0, 2000)");
        assertInSight("#tabs", "#rules-play", "#rules-back");
    }

    /** A list that is free to grow is as wide as its longest choice. */
    private static Object clippedChoosers() {
        return browser.run("""
                return [...document.querySelectorAll('#view-play select, #language')].filter((select) => {
                  const shown = select.offsetWidth;
                  Object.assign(select.style, { width: 'max-content', maxWidth: 'none' });
                  const wanted = select.offsetWidth;
                  Object.assign(select.style, { width: '', maxWidth: '' });
                  return wanted > shown;
                }).map(({ id }) => id);
                """);
    }

    private static void assertInSight(String... selectors) {
        assertThat(List.of(selectors)).allMatch(browser::hasInSight);
        assertThat(browser.script("return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .isEqualTo(0L);
    }
}
