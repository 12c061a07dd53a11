package org.goreferee.rules;

import static java.util.Objects.requireNonNullElse;

import org.goreferee.Rules;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant.Counting;
import org.jspecify.annotations.Nullable;

/** Changes to a variant's {@link Rules}. Null leaves a switch as it is. */
public record Switches(
        @Nullable KoRule ko,
        @Nullable Suicide suicide,
        @Nullable Integer captureTarget,
        @Nullable Compensation compensation,
        @Nullable Tax tax,
        @Nullable Boolean button,
        @Nullable Boolean liftsProvedDead) {
    public static final Switches NONE = new Switches(null, null, null, null, null, null);

    /** Those that a request can set. */
    public Switches(
            @Nullable KoRule ko,
            @Nullable Suicide suicide,
            @Nullable Integer captureTarget,
            @Nullable Compensation compensation,
            @Nullable Tax tax,
            @Nullable Boolean button) {
        this(ko, suicide, captureTarget, compensation, tax, button, null);
    }

    /** These, with the gaps filled from others. */
    public Switches or(Switches other) {
        return new Switches(
                ko != null ? ko : other.ko,
                suicide != null ? suicide : other.suicide,
                captureTarget != null ? captureTarget : other.captureTarget,
                compensation != null ? compensation : other.compensation,
                tax != null ? tax : other.tax,
                button != null ? button : other.button,
                liftsProvedDead != null ? liftsProvedDead : other.liftsProvedDead);
    }

    public Switches withKo(@Nullable KoRule value) {
        return new Switches(value, suicide, captureTarget, compensation, tax, button, liftsProvedDead);
    }

    public Switches withSuicide(@Nullable Suicide value) {
        return new Switches(ko, value, captureTarget, compensation, tax, button, liftsProvedDead);
    }

    public Switches withCaptureTarget(@Nullable Integer value) {
        return new Switches(ko, suicide, value, compensation, tax, button, liftsProvedDead);
    }

    public Switches withCompensation(@Nullable Compensation value) {
        return new Switches(ko, suicide, captureTarget, value, tax, button, liftsProvedDead);
    }

    public Switches withTax(@Nullable Tax value) {
        return new Switches(ko, suicide, captureTarget, compensation, value, button, liftsProvedDead);
    }

    public Switches withButton(@Nullable Boolean value) {
        return new Switches(ko, suicide, captureTarget, compensation, tax, value, liftsProvedDead);
    }

    public Switches withLiftsProvedDead(@Nullable Boolean value) {
        return new Switches(ko, suicide, captureTarget, compensation, tax, button, value);
    }

    /** The rules with the switches that are set, as far as their variant has room for them. */
    public Rules applyTo(Rules rules) {
        boolean captures = rules.variant().isCaptureGame();
        boolean area = rules.counting() == Counting.AREA;
        return new Rules(
                rules.variant(),
                captures ? rules.ko() : requireNonNullElse(ko, rules.ko()),
                requireNonNullElse(suicide, rules.suicide()),
                captures ? requireNonNullElse(captureTarget, rules.captureTarget()) : 0,
                area ? requireNonNullElse(compensation, rules.compensation()) : rules.compensation(),
                captures ? rules.tax() : requireNonNullElse(tax, rules.tax()),
                area && requireNonNullElse(button, rules.button()),
                requireNonNullElse(liftsProvedDead, rules.liftsProvedDead()));
    }
}
