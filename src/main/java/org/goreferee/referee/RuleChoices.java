package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;

import org.goreferee.rules.KoRule;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.rules.Suicide;
import org.goreferee.rules.Variant;
import org.goreferee.sgf.StoredSettings;
import org.jspecify.annotations.Nullable;

/** The settings that a request gives. Each beats the file, which beats the two defaults, which beat our own. */
public record RuleChoices(
        @Nullable Variant variant,
        @Nullable Variant defaultVariant,
        @Nullable KoRule ko,
        @Nullable Suicide suicide,
        @Nullable Integer captureTarget,
        @Nullable Quarters komi,
        @Nullable Quarters defaultKomi,
        @Nullable Integer handicap) {

    public static final RuleChoices NONE = new RuleChoices(null, null, null, null, null, null, null, null);

    /** The switches that a file stores refine its own variant, and not another that the request asks for. */
    Rules rules(@Nullable Variant recorded, StoredSettings stored) {
        Variant own = requireNonNullElse(recorded, requireNonNullElse(defaultVariant, Variant.JAPANESE));
        Variant chosen = requireNonNullElse(variant, own);
        StoredSettings switches = new StoredSettings(ko, suicide, captureTarget, null, null, null)
                .or(chosen == own ? stored : StoredSettings.NONE);
        boolean captures = chosen.isCaptureGame();
        return new Rules(
                chosen,
                captures ? KoRule.POSITIONAL : requireNonNullElse(switches.ko(), chosen.ko()),
                requireNonNullElse(switches.suicide(), chosen.suicide()),
                captures ? requireNonNullElse(switches.captureTarget(), chosen.captureTarget()) : 0);
    }

    Quarters komi(@Nullable Quarters recorded, Quarters lastResort) {
        return requireNonNullElse(komi, requireNonNullElse(recorded, requireNonNullElse(defaultKomi, lastResort)));
    }

    /** Refuses an override that a variant has no room for. */
    public void requireFit(Variant chosen) {
        if (captureTarget != null && !chosen.isCaptureGame()) {
            throw new InvalidOptionException(
                    "/captureTarget",
                    "captureTarget is for atari-go and capture-3, but the variant is " + chosen.id() + ".");
        }
        if (ko != null && ko != KoRule.POSITIONAL && chosen.isCaptureGame()) {
            throw new InvalidOptionException("/ko", "ko must be positional in " + chosen.id() + ", or be left out.");
        }
    }
}
