package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.GameOptions;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant;
import org.goreferee.api.problem.Excerpt;
import org.jspecify.annotations.Nullable;

/** The fields that choose the rules, the komi and the handicap. */
@RegisterForReflection
@Schema
public record RuleFields(
        @Schema(description = "The rule set. Default: the file's `RU`, then `defaultVariant`, then `japanese`.")
        @Nullable
        Variant variant,

        @Schema(description = "Overrides the variant's repetition rule. Capture variants always use `positional`.")
        @Nullable
        KoRule ko,

        @Schema(description = "Overrides whether a chain of two or more stones may take its own last liberty.")
        @Nullable
        Suicide suicide,

        @Schema(description = "Overrides how many captured stones win a capture variant.", minimum = "1") @Nullable
        Integer captureTarget,

        @Schema(description = "Overrides what White gets for handicap stones under area counting.") @Nullable
        Compensation compensation,

        @Schema(
                description =
                        "Overrides which surrounded points do not count: `none`, the eyes in a `seki`, or `all`, which besides costs each living group two points.")
        @Nullable
        Tax tax,

        @Schema(
                description =
                        "Under area counting, whether the first to pass gets half a point, by a pass that does not count towards the end.")
        @Nullable
        Boolean button,

        @Schema(
                description =
                        "Any multiple of 0.25, negative too. Default: the file's `KM`, then `defaultKomi`, then 0 for SGF and the variant's for a move list.",
                minimum = "-1000000",
                maximum = "1000000")
        @Nullable
        BigDecimal komi,

        @Schema(
                description =
                        "Alone it places the fixed stones; with `setup.black` it only drives komi, turn and compensation. 1 means no stone, Black first and the handicap komi.",
                minimum = "0",
                maximum = "2704")
        @Nullable
        Integer handicap,

        @Schema(description = "The rule set for a file without a known `RU`.") @Nullable
        Variant defaultVariant,

        @Schema(description = "The komi for a file without `KM`.", minimum = "-1000000", maximum = "1000000") @Nullable
        BigDecimal defaultKomi) {

    GameOptions options() {
        return new OptionsDraft(GameOptions.defaults())
                .set(variant, GameOptions::withVariant)
                .set(ko, GameOptions::withKo)
                .set(suicide, GameOptions::withSuicide)
                .set(captureTarget, GameOptions::withCaptureTarget)
                .set(compensation, GameOptions::withCompensation)
                .set(tax, GameOptions::withTax)
                .set(button, GameOptions::withButton)
                .set(handicap, GameOptions::withHandicap)
                .set(defaultVariant, GameOptions::withDefaultVariant)
                .set(points("komi", komi), GameOptions::withKomi)
                .set(points("defaultKomi", defaultKomi), GameOptions::withDefaultKomi)
                .options();
    }

    /** A number with many decimals would be rounded on its way to a double, so it is checked here. */
    static @Nullable Double points(String field, @Nullable BigDecimal points) {
        if (points != null
                && points.multiply(BigDecimal.valueOf(4)).stripTrailingZeros().scale() > 0) {
            throw new InvalidOption(
                    field,
                    field + " must be a multiple of 0.25, such as 6.5, not " + Excerpt.clipped(points.toString())
                            + ".");
        }
        return points == null ? null : points.doubleValue();
    }
}
