package org.goreferee.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@QuarkusTest
class ReviewViewTest extends PageInBrowser {
    private static final String COMMENTED = """
            (;SZ[9]KM[6.5]RU[Japanese]C[A lesson.]
            ;B[ee];W[cc]C[Where now?]LB[gc:a]TR[cc]
            (;B[gc];W[gg];B[cg]C[Even.])
            (;B[dc]N[Contact];W[cd](;B[db])(;B[dd]C[Solid.]))
            (;B[]))""";

    @Test
    void theExampleGameIsCountedAndCanBeSteppedThrough() {
        browser.click("#example-game");
        assertThat(browser.text("#review-result")).isEqualTo("White wins by 42.5");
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
    void commentsMarksAndBranchesAreShownAndFollowedByClicks() {
        paste(COMMENTED);
        assertThat(browser.text("#comment")).isEqualTo("A lesson.");

        browser.click("#next-note");
        assertThat(browser.text("#comment")).isEqualTo("Where now?");
        assertThat(browser.points(REVIEW, "triangle")).containsExactly("C7");
        assertThat(browser.points(REVIEW, "labels")).containsExactly("G7");
        assertThat(browser.texts("#branches button")).containsExactly("G7", "D7 · Contact", "Pass");
        assertThat(browser.signs(REVIEW, "branch")).containsExactly("D7", "G7");

        browser.clickPoints(REVIEW, "D7");
        assertThat(browser.text("#outcome")).startsWith("Variation 2").doesNotContain("result");
        browser.click("#next");
        browser.click("#branches button:nth-child(2)");
        assertThat(browser.text("#comment")).isEqualTo("Solid.");
        assertThat(browser.points(REVIEW, "black-stones")).containsExactly("D7", "D6", "E5");

        browser.click("#main-line");
        assertThat(browser.text("#comment")).isEqualTo("Where now?");
        assertThat(browser.shows("#variation")).isFalse();
    }

    @Test
    void branchesAreFollowedByKeyboard() {
        paste(COMMENTED);
        browser.pressWithShift(Keys.RIGHT);
        browser.press(Keys.DOWN);
        assertThat(browser.signs(REVIEW, "taken")).containsExactly("D7");

        browser.press(Keys.RIGHT);
        browser.press(Keys.DOWN);
        assertThat(browser.text("#move-caption")).isEqualTo("Move 3 of 3 · Black · Pass");

        browser.press(Keys.ESCAPE, Keys.END);
        assertThat(browser.text("#comment")).isEqualTo("Even.");
    }

    @Test
    void eachSetupNodeHasItsOwnPositionAndACornerStaysClickable() {
        paste("(;SZ[19]VW[ma:sg]C[First];AB[pd]C[Second];AW[qc]C[Third](;B[qd])(;B[pc]C[Right]))");
        browser.click("#to-review");
        browser.press(Keys.HOME);
        assertThat(browser.points(REVIEW, "black-stones")).isEmpty();

        browser.press(Keys.RIGHT);
        assertThat(browser.points(REVIEW, "black-stones")).containsExactly("Q16");
        assertThat(browser.points(REVIEW, "white-stones")).isEmpty();
        assertThat(browser.texts(REVIEW + " button")).hasSize(49);

        browser.press(Keys.RIGHT);
        browser.clickPoints(REVIEW, "Q17");
        assertThat(browser.text("#comment")).isEqualTo("Right");
    }

    @Test
    void aClickTogglesAGroupWithOrWithoutMoveNumbers() {
        paste(FINISHED);
        assertThat(browser.text("#review-result")).isEqualTo("Black wins by 0.5");

        browser.clickPoints(REVIEW, "C7");
        assertThat(browser.points(REVIEW, "dead")).isEmpty();

        browser.click("#numbers");
        browser.clickPoints(REVIEW, "C7", "E2");
        assertThat(browser.points(REVIEW, "dead")).hasSize(10);

        browser.click("#review-score .reset");
        assertThat(browser.points(REVIEW, "dead")).containsExactly("C7");
    }

    @Test
    void theTableShowsAGroupTax() {
        paste("(;RU[koSIMPLEscoreAREAtaxALLsui0]KM[7]" + WALLS + ";B[];W[])");

        assertThat(browser.texts("#review-score tbody tr")).contains("Group tax -2 -2");
    }

    @Test
    void aProblemOpensWhereItsStonesAreSetUp() {
        paste("(;SZ[9];AB[aa];B[cc](;W[dd])(;W[ee]))");

        assertThat(browser.points(REVIEW, "black-stones")).containsExactly("A9");
    }

    @Test
    void aPlayerWhoResignedIsNotCalledTheWinner() {
        paste("(;RE[W+R]RU[Japanese]KM[0.5]" + WALLS + ";B[];W[])");

        assertThat(browser.text("#review-result")).isEqualTo("White wins by resignation");
        assertThat(browser.text("#review-score .lead")).isEqualTo("Black leads by 6.5");
    }

    @Test
    void nobodyWinsByAnEstimateWhateverIsMarked() {
        paste("(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[cc];B[gg])");
        assertThat(browser.text("#review-score .estimate")).contains("only an estimate");
        assertThat(browser.text("#game")).doesNotContain("wins");

        browser.clickPoints(REVIEW, "E5");
        assertThat(browser.text("#game")).doesNotContain("wins");
    }

    @Test
    void nobodyWinsUnderDoubtfulRulesUntilTheUserChoosesThem() {
        paste("(;RU[Ing]" + WALLS + ";B[];W[])");
        assertThat(browser.text("#review-result")).isEqualTo("No result");
        assertThat(browser.text("#no-result")).contains("komi");
        assertThat(browser.text("#review-score .estimate")).contains("not a final result", "komi");

        setKomi("8");
        assertThat(browser.text("#review-result")).isEqualTo("White wins by 1");
    }

    @Test
    void afterChoosingAGameTheArrowsStepThroughIt() {
        paste("(;SZ[9];B[aa])(;SZ[9];B[ee];W[cc])(;SZ[9];B[bb])");
        browser.select("#game-choice", "2");
        browser.press(Keys.LEFT);

        assertThat(browser.value("#game-choice")).isEqualTo("2");
        assertThat(browser.text("#move-caption")).startsWith("Move 1 of 2");
    }

    @Test
    void namesCommentsAndLabelsOfADroppedFileStayText() {
        String markup = "<script>window.ran=1</script><img src=x onerror=\"window.ran=1\">";
        drop(
                "<i>x.sgf",
                "(;SZ[9]\nPB[@]\nPW['\\]\\]>\"]\nDT[<img src=x>]\nC[@]\nLB[aa:<i>x</i>]\n(;B[ee]N[@])\n(;B[cc]))"
                        .replace("@", markup));

        assertThat(browser.texts("#review-players .name")).containsExactly(markup, "']]>\"");
        assertThat(browser.text("#comment")).isEqualTo(markup);
        assertThat(browser.text("#branches button")).endsWith(markup);
        assertThat(browser.text(REVIEW + " .labels text")).isEqualTo("<i>x</i>");
        assertThat(browser.text("#source")).contains("C[" + markup + "]");
        assertThat(browser.text("#file-facts")).startsWith("<i>x.sgf");
        assertThat(browser.find(REVIEW + " title").getDomProperty("textContent"))
                .startsWith(markup);
        assertThat(browser.texts("main script, main img, main i")).isEmpty();
        assertThat(browser.run("return window.ran")).isNull();
    }

    @Test
    void aRecordThatOurCountContradictsHasNoResultAndSaysWhy() {
        paste("(;RU[Japanese]KM[6.5]RE[W+3.5]" + WALLS + ";B[];W[])");

        assertThat(browser.text("#review-result")).isEqualTo("No result");
        assertThat(browser.text("#no-result")).contains("W+3.5", "B+0.5");
    }

    @Test
    void aSafeWinnerIsNamedWithoutAMargin() {
        paste("(;RU[Japanese]KM[-20.5]" + WALLS + ";B[ab];W[gg])");
        browser.click("#to-review");
        browser.click("#counted");

        assertThat(browser.text("#review-result")).isEqualTo("Black wins");
        assertThat(browser.text("#no-result")).isNotEmpty();
        assertThat(browser.text("#review-score .lead")).startsWith("Black leads by");
    }

    @Test
    void theCountKeepsTheLabelsMarksAndViewOfItsNode() {
        paste("(;RU[Japanese]KM[6.5]" + WALLS + ";B[];W[]LB[ab:x]TR[da]VW[aa:ee])");

        assertThat(browser.points(REVIEW, "dead")).containsExactly("C7");
        assertThat(browser.points(REVIEW, "labels")).containsExactly("A6");
        assertThat(browser.points(REVIEW, "triangle")).containsExactly("D7");
        assertThat(browser.texts(REVIEW + " button")).hasSize(25);
    }

    @Test
    void theGraphLeadsToTheMoveClickedAndOwnershipIsShadedThere() {
        paste("(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[aa];B[cc];W[ia];B[gg];W[ai];B[gc];W[ii])");
        browser.await("the graph", () -> browser.shows("#graph-cursor"));
        assertThat(browser.text("#lead-now")).startsWith("Estimate: Black leads by about");

        browser.clickAt("#graph", 5 / 8.0);
        assertThat(browser.text("#move-caption")).startsWith("Move 5 of 8");

        browser.click("#ownership");
        assertThat(browser.text("#ownership-choice")).contains("estimate");
        assertThat(browser.shows(REVIEW + " [class*='ownership']")).isTrue();
    }

    @Test
    void aClickedGroupSaysOnWhichMoveItHangs() {
        paste("(;SZ[9]AB[ah:ch][di]AW[ag:eg][eh][ei];B[dh];W[gc])");
        browser.click("#to-review");
        browser.click("#next");
        browser.clickPoints(REVIEW, "A2");
        assertThat(browser.text("#review-group"))
                .startsWith("The referee on A2:")
                .contains("B1");
        assertThat(browser.signs(REVIEW, "key-point")).containsExactly("B1");

        browser.click("#next");
        assertThat(browser.shows("#review-group")).isFalse();
    }
}
