package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ProblemViewTest extends PageInBrowser {
    /** A black group with three points of eye space in the corner. It lives if Black plays B1. */
    private static final String CORNER = "SZ[19]AB[ar:dr][ds]AW[aq:eq][er][es]";

    @Test
    void aProblemOpensAtItsStartAndGivesNothingAway() {
        paste("(;" + CORNER + "C[Black to live.];B[bs]C[Correct])");

        assertThat(browser.texts("#problem-turn, #question")).containsExactly("Black to play", "Black to live.");
        assertThat(browser.points(PROBLEM, "black-stones")).hasSize(5);
        assertThat(browser.texts(PROBLEM + " button")).hasSize(35);
        assertThat(browser.signs(PROBLEM, "branch")).isEmpty();
        assertThat(browser.text("main")).doesNotContain("Correct", "bs", "wins", "leads");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TE[1]                       | ''
            ''                          | BM[1]
            GB[1]                       | GW[1]
            ''                          | WV[]
            ''                          | TR[cs]
            C[Well done. RIGHT]         | C[The right side is weak.]
            C[Correct. White fails.]    | C[The correct move is elsewhere.]
            C[White fails.]             | C[Not correct.]
            N[正解]                      | C[不正解]
            C[Dobrze]                   | C[Źle]
            """)
    void theFileSaysWhatIsRightAndWrong(String onRightMove, String onWrongMove) {
        paste("(;" + CORNER + "(;B[cs]" + onWrongMove + ")(;B[bs]" + onRightMove + "))");
        browser.clickPoints(PROBLEM, "C1");
        assertThat(browser.text("#judgement")).isEqualTo("Wrong.");

        browser.click("#try-again");
        browser.clickPoints(PROBLEM, "B1");
        assertThat(browser.text("#judgement")).isEqualTo("Right!");
    }

    @Test
    void aBranchMayBeginWithItsName() {
        paste("(;" + CORNER + "(;N[Failure];B[cs];W[bs])(;N[Correct];B[bs]))");
        browser.clickPoints(PROBLEM, "B1");

        assertThat(browser.text("#judgement")).isEqualTo("Right!");
    }

    @Test
    void aChoiceThatTheFileDoesNotJudgeIsNotJudged() {
        paste("(;" + CORNER + "(;B[cs])(;B[bs]))");
        browser.clickPoints(PROBLEM, "C1");

        assertThat(browser.text("#judgement")).contains("does not say");
    }

    @Test
    void theFilesAnswersArePlayedAndItsSolutionCanBeSteppedThrough() {
        browser.click("#example-problems");
        browser.select("#game-choice", "4");
        browser.clickPoints(PROBLEM, "G1");
        assertThat(browser.points(PROBLEM, "white-stones")).contains("H1");
        assertThat(browser.text("#judgement")).isEqualTo("Keep going.");

        browser.reload();
        browser.clickPoints(PROBLEM, "H1");
        assertThat(browser.text("#judgement")).isEqualTo("There is already a stone on H1.");

        browser.click("#show-solution");
        assertThat(browser.texts(PROBLEM + " .labels text")).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
        browser.click("#solution-back");
        assertThat(browser.points(PROBLEM, "black-stones")).contains("N1").doesNotContain("K1");

        browser.click("#to-review");
        assertThat(browser.text("#move-caption")).startsWith("Move 4 of 5");
        browser.click("#solve");
        assertThat(browser.points(PROBLEM, "white-stones")).hasSize(7);
    }

    @Test
    void nextLeadsThroughTheProblemsOfOneTreeAndOnToTheNextGame() {
        paste("(;SZ[9](;AB[aa]AW[ba]C[One];B[bb])(;AB[ia]AW[ha]C[Two];W[ib]))(;" + CORNER + "C[Three];B[bs])");
        assertThat(browser.text("#question")).isEqualTo("One");

        browser.doubleClick("#next-problem");
        assertThat(browser.texts("#problem-turn, #question")).containsExactly("White to play", "Two");
        browser.click("#next-problem");
        assertThat(browser.text("#question")).isEqualTo("Three");
        assertThat(browser.shows("#next-problem")).isFalse();
    }

    @Test
    void theRefereeRefutesAMoveThatTheFileLacks() {
        paste("(;" + CORNER + ";B[bs])");
        browser.clickPoints(PROBLEM, "G1");

        assertThat(browser.text("#judgement")).endsWith("the referee finds that it fails.");
        assertThat(browser.points(PROBLEM, "white-stones")).contains("B1");
    }

    @Test
    void theRefereeSolvesAProblemThatHasNoSolutionInItsFile() {
        paste("(;" + CORNER + ")");
        browser.clickPoints(PROBLEM, "B1");
        assertThat(browser.text("#judgement")).endsWith("the referee finds that it works.");

        browser.click("#show-solution");
        assertThat(browser.text("#judgement")).endsWith("The referee would play B1.");
    }

    @Test
    void whereNoGroupIsAtStakeTheFileIsSaidNotToCoverTheMove() {
        paste("(;AB[pd]AW[qf]C[How should Black answer?];B[nc])");
        browser.clickPoints(PROBLEM, "R15");

        assertThat(browser.text("#judgement")).isEqualTo("The file does not cover this move.");
    }
}
