package org.goreferee.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Quarters;
import org.goreferee.Rules.KoRule;
import org.goreferee.Validation;
import org.goreferee.Validation.GameSummary;
import org.goreferee.Variant;
import org.goreferee.record.ReadLimits;
import org.goreferee.rules.Switches;
import org.goreferee.sgf.Checked;
import org.goreferee.sgf.SgfFile;
import org.junit.jupiter.api.Test;

class ValidatorTest {

    /** White's stone at ba has just been taken, and the corner is a ko. */
    private static final String KO = "AB[aa][bb]AW[ba][cb][da];B[ca]";

    private static Validation validate(String sgf, ValidateOptions options) {
        return new Validator(SgfFile.read(sgf, ReadLimits.DEFAULT), options, ReadLimits.DEFAULT)
                .validate(Runnable::run, 0);
    }

    @Test
    void anIllegalVariationSpoilsTheFileButNotTheMainLine() {
        Checked checked = Checked.of("(;" + KO + "(;W[ee];B[ff];W[ba])(;W[gg](;B[hh])(;B[gg]))(;W[ba]))");
        assertThat(checked.validation().valid()).isFalse();
        assertThat(checked.game().legal()).isTrue();
        assertThat(checked.faults())
                .extracting(Diagnostic::code, Diagnostic::path, Diagnostic::move)
                .containsExactly(tuple(Code.OCCUPIED, List.of(2, 2), 3), tuple(Code.KO, List.of(3), 2));
    }

    @Test
    void setupInOneVariationDoesNotLeakIntoTheNext() {
        assertThat(Checked.of("(;AB[aa](;AE[aa]AW[bb];B[aa])(;B[bb];W[aa]))").codes())
                .isEqualTo("occupied");
    }

    @Test
    void eachGameIsJudgedByItsOwnRules() {
        String suicide = "AB[aa]AW[ab][bb][ca];B[ba])";
        Checked checked = Checked.of("(;RU[NZ]" + suicide + "(;RU[AGA]" + suicide);
        assertThat(checked.validation().games()).extracting(GameSummary::legal).containsExactly(true, false);
        assertThat(checked.faults())
                .extracting(Diagnostic::code, Diagnostic::game)
                .containsExactly(tuple(Code.SUICIDE, 2));
    }

    @Test
    void theKoRuleComesFromTheRequestThenTheFile() {
        String retakeAfterPasses = "AB[aa][bb]AW[ba][cb][da];B[ca];W[];B[];W[ba])";
        assertThat(Checked.of("(;" + retakeAfterPasses).diagnostics())
                .extracting(Diagnostic::code)
                .contains(Code.LONG_CYCLE);
        assertThat(Checked.of("(;RU[Chinese]" + retakeAfterPasses).codes()).isEqualTo("superko");
        String stored = "(;GOREFEREE[ko:positional]" + retakeAfterPasses;
        assertThat(Checked.of(stored).codes()).isEqualTo("superko");
        ValidateOptions simple = new ValidateOptions(
                null,
                new RuleChoices(null, null, Switches.NONE.withKo(KoRule.SIMPLE), null, null, null),
                false,
                Set.of());
        assertThat(validate(stored, simple).valid()).isTrue();
    }

    @Test
    void aCaptureGameEndsOnceAndAllowsNoPass() {
        assertThat(Checked.of("(;RU[atari-go]" + KO + ";W[ee];B[ff];W[gg])").codes())
                .isEqualTo("game-over");
        assertThat(Checked.of("(;RU[capture-3];B[])").codes()).isEqualTo("pass-not-allowed");
    }

    @Test
    void helpersChangeNothingWhetherTheyComeOrNot() {
        SgfFile file = SgfFile.read("(;KM[6,5];B[aa](;W[aa])(;W[?]))!(;RU[x];B[bb])".repeat(300), ReadLimits.DEFAULT);
        Validation alone = new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT).validate(Runnable::run, 0);
        assertThat(alone.omitted()).containsEntry(Code.OCCUPIED, 200);
        assertThat(new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT)
                        .validate(work -> new Thread(work).start(), 3))
                .isEqualTo(alone);
        assertThat(new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT).validate(neverRuns -> {}, 3))
                .isEqualTo(alone);
    }

    @Test
    void defaultsFillOnlyGaps() {
        ValidateOptions options = new ValidateOptions(
                null,
                new RuleChoices(null, Variant.AGA, Switches.NONE, null, Quarters.ofPoints(7), null),
                false,
                Set.of());
        assertThat(validate("(;)(;RU[Korean]KM[0])", options).games())
                .extracting(GameSummary::variant, GameSummary::komi)
                .containsExactly(tuple(Variant.AGA, Quarters.ofPoints(7)), tuple(Variant.KOREAN, Quarters.ZERO));
    }

    @Test
    void oneGameCanBeCheckedAloneAndStrictly() {
        String file = "(;;B[aa];W[aa];W[?)(;KM[6,5])";
        ValidateOptions second = new ValidateOptions(2, RuleChoices.NONE, false, Set.of());
        ValidateOptions strict = new ValidateOptions(2, RuleChoices.NONE, true, Set.of());
        assertThat(validate(file, second).games()).extracting(GameSummary::game).containsExactly(2);
        assertThat(validate(file, second).valid()).isTrue();
        assertThat(validate(file, strict).valid()).isFalse();
    }
}
