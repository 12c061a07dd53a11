package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;

import org.goreferee.record.GameInfo;
import org.goreferee.record.GameRecord;
import org.goreferee.rules.KoRule;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.rules.Switches;
import org.goreferee.rules.Variant;
import org.jspecify.annotations.Nullable;

/** The settings that a request gives. Each beats the file, which beats the two defaults, which beat our own. */
public record RuleChoices(
        @Nullable Variant variant,
        @Nullable Variant defaultVariant,
        Switches switches,
        @Nullable Quarters komi,
        @Nullable Quarters defaultKomi,
        @Nullable Integer handicap) {
    public static final RuleChoices NONE = new RuleChoices(null, null, Switches.NONE, null, null, null);

    /** The switches that a file stores refine its own variant, and not another that the request asks for. */
    Rules rules(GameInfo info) {
        Variant own = requireNonNullElse(info.variant(), requireNonNullElse(defaultVariant, Variant.JAPANESE));
        Variant chosen = requireNonNullElse(variant, own);
        return chosen.rules().with(chosen == own ? switches.or(info.settings().switches()) : switches);
    }

    /** Where nobody names a komi, a move list has its variant's and a file has none. */
    Quarters komi(GameRecord game) {
        GameInfo info = game.info();
        Quarters lastResort = game.origin() == null ? rules(info).variant().komiFor(info.handicap()) : Quarters.ZERO;
        return requireNonNullElse(komi, requireNonNullElse(info.komi(), requireNonNullElse(defaultKomi, lastResort)));
    }

    /** Refuses a switch that a variant has no room for. */
    public void requireFit(Variant chosen) {
        if (switches.captureTarget() != null && !chosen.isCaptureGame()) {
            throw new InvalidOptionException(
                    "captureTarget",
                    "captureTarget is for atari-go and capture-3, but the variant is " + chosen.id() + ".");
        }
        if (switches.ko() != null && switches.ko() != KoRule.POSITIONAL && chosen.isCaptureGame()) {
            throw new InvalidOptionException("ko", "ko must be positional in " + chosen.id() + ", or be left out.");
        }
    }
}
