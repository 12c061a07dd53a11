package org.goreferee.referee;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.Set;
import org.goreferee.Game.Settings;
import org.goreferee.Quarters;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Rules;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Variant;
import org.goreferee.Variant.Counting;
import org.goreferee.record.GameRecord;
import org.goreferee.record.KomiCheck;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordInfo;
import org.goreferee.rules.Switches;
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

    Settings settings(GameRecord game) {
        RecordInfo info = game.info();
        return new Settings(requireNonNull(info.size()), rules(info), komi(game), info.handicap());
    }

    /** Whether the request itself sets the rules or the komi, and does not merely give defaults for them. */
    boolean changesTheCount() {
        return variant != null
                || komi != null
                || handicap != null
                || switches.compensation() != null
                || switches.tax() != null
                || switches.button() != null;
    }

    /** Whether Japanese rules apply only because neither the file nor the request names any. */
    boolean guessesRules(GameRecord game) {
        return game.origin() != null && game.info().variant() == null && variant == null && defaultVariant == null;
    }

    /** Whether the komi is 0 only because neither the file nor the request gives one. */
    boolean guessesKomi(GameRecord game) {
        return game.origin() != null && !knowsKomi(game.info()) && komi == null && defaultKomi == null;
    }

    /** The switches that a file stores refine its own variant, and not another that the request asks for. */
    Rules rules(RecordInfo info) {
        Variant own = requireNonNullElse(info.variant(), requireNonNullElse(defaultVariant, Variant.JAPANESE));
        Variant chosen = requireNonNullElse(variant, own);
        return (chosen == own ? switches.or(info.settings().switches()) : switches).applyTo(chosen.rules());
    }

    /** Where nobody names a komi, a move list has its variant's and a file has none. */
    Quarters komi(GameRecord game) {
        RecordInfo info = game.info();
        Quarters lastResort = game.origin() == null ? rules(info).variant().komiFor(info.handicap()) : Quarters.ZERO;
        return requireNonNullElse(
                komi,
                requireNonNullElse(knowsKomi(info) ? info.komi() : null, requireNonNullElse(defaultKomi, lastResort)));
    }

    private static boolean knowsKomi(RecordInfo info) {
        return info.komi() != null
                && !(info.komi().signum() == 0 && info.doubts().contains(RecordDoubt.KOMI_UNKNOWN));
    }

    /** The record's doubts that the request leaves standing. */
    Set<RecordDoubt> doubts(GameRecord game) {
        Rules rules = rules(game.info());
        Set<RecordDoubt> doubts = EnumSet.noneOf(RecordDoubt.class);
        doubts.addAll(game.info().doubts());
        // The reader has checked the file's own rules. The request may have chosen others that need a komi.
        if (game.origin() != null && game.info().komi() == null && KomiCheck.doubt(rules, null, null) != null) {
            doubts.add(RecordDoubt.KOMI_UNKNOWN);
        }
        doubts.removeIf(doubt -> switch (doubt) {
            case KOMI_UNKNOWN -> komi != null || defaultKomi != null || knowsKomi(game.info());
            case KOMI_INFERRED, KOMI_UNUSUAL, KOMI_CONTRADICTED -> komi != null;
            case RULES_UNKNOWN ->
                variant != null || defaultVariant != null || game.info().variant() != null;
            case RULES_UNSUPPORTED -> variant != null;
            case RESULT_UNREADABLE, STONES_MISSING, INCOMPLETE -> false;
            case HANDICAP -> handicap != null || rules.compensation() == Compensation.NONE;
        });
        return doubts;
    }

    /** Refuses a switch that a variant has no room for. */
    public void requireFit(Variant chosen) {
        boolean area = chosen.counting() == Counting.AREA;
        if (!area && Boolean.TRUE.equals(switches.button())) {
            throw new InvalidOption("button", "button is for area counting, but the variant is " + chosen.id() + ".");
        }
        if (!area && switches.compensation() != null && switches.compensation() != Compensation.NONE) {
            throw new InvalidOption(
                    "compensation", "compensation is for area counting, but the variant is " + chosen.id() + ".");
        }
        if (chosen.isCaptureGame() && switches.tax() != null) {
            throw new InvalidOption("tax", "tax is for counted games, but the variant is " + chosen.id() + ".");
        }
        if (switches.captureTarget() != null && !chosen.isCaptureGame()) {
            throw new InvalidOption(
                    "captureTarget",
                    "captureTarget is for atari-go and capture-3, but the variant is " + chosen.id() + ".");
        }
        if (switches.ko() != null && switches.ko() != KoRule.POSITIONAL && chosen.isCaptureGame()) {
            throw new InvalidOption("ko", "ko must be positional in " + chosen.id() + ", or be left out.");
        }
    }
}
