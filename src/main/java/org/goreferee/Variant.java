package org.goreferee;

import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.jspecify.annotations.Nullable;

/** The named rule sets, each as its differences from the first of its family. docs/variants.md gives the rulings. */
public enum Variant implements Named {
    /** The first capture wins. */
    ATARI_GO(Preset.capturing(1)),
    /** The first to take three stones wins. */
    CAPTURE_3(Preset.capturing(3)),
    /** Territory counting for beginners, in which two passes are final. */
    BASIC(Preset.territory().ending(Ending.FINAL_PASSES)),
    /** Territory counting with simple ko. */
    JAPANESE(Preset.territory().ko(KoRule.SIMPLE).ending(Ending.AGREEMENT_EITHER_RESUMES)),
    /** Played and counted like the Japanese rules. */
    KOREAN(Preset.territory().ko(KoRule.SIMPLE).ending(Ending.AGREEMENT_EITHER_RESUMES)),
    /** Area counting with positional superko. */
    CHINESE(Preset.area().compensation(Compensation.EVERY_STONE)),
    /** Area counting with situational superko. */
    AGA(Preset.area().ko(KoRule.SITUATIONAL).placement(Placement.FIXED).compensation(Compensation.ALL_BUT_ONE_STONE)),
    /** Area counting that allows suicide, with a komi of 7. */
    NEW_ZEALAND(Preset.area().ko(KoRule.SITUATIONAL).allowingSuicide().komi(7).handicapKomi(0)),
    /** Area counting in which every stone on the board is alive. */
    TROMP_TAYLOR(Preset.area().allowingSuicide().ending(Ending.FINAL_PASSES_ALL_ALIVE)),
    /** Area counting that allows suicide, and gives a tie to Black. */
    ING(Preset.area().allowingSuicide().compensation(Compensation.EVERY_STONE));

    // Nothing changes a preset once its constant is made.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Preset preset;

    Variant(Preset preset) {
        this.preset = preset;
    }

    /** The variant with an id such as {@code new-zealand}, or null if there is none. */
    public static @Nullable Variant byId(String id) {
        return Named.find(values(), id);
    }

    /** Which repetitions are barred. */
    public KoRule ko() {
        return preset.ko;
    }

    /** Whether a chain may take its own last liberty. */
    public Suicide suicide() {
        return preset.suicide;
    }

    /** What is counted at the end. */
    public Counting counting() {
        return preset.counting;
    }

    /** How a game comes to its end. */
    public Ending ending() {
        return preset.ending;
    }

    /** The usual komi of an even game. */
    public Quarters komi() {
        return preset.komi;
    }

    /** The usual komi of a handicap game. */
    public Quarters handicapKomi() {
        return preset.handicapKomi;
    }

    /** The usual komi with this handicap. */
    public Quarters komiFor(int handicap) {
        return handicap > 0 ? handicapKomi() : komi();
    }

    /** The custom of this rule set; a request chooses for itself. */
    public Placement placement() {
        return preset.placement;
    }

    /** What White gets for handicap stones. */
    public Compensation compensation() {
        return preset.compensation;
    }

    /** The captured stones that win, or 0 where the game is counted. */
    public int captureTarget() {
        return preset.captureTarget;
    }

    /** Whether captures decide the game, so that it is never counted. */
    public boolean isCaptureGame() {
        return ending() == Ending.CAPTURES;
    }

    /** This variant with no switch changed. */
    public Rules rules() {
        Tax tax = counting() == Counting.TERRITORY ? Tax.SEKI : Tax.NONE;
        return new Rules(this, ko(), suicide(), captureTarget(), compensation(), tax, false, false);
    }

    /** Gives each choice of a variant its name. */
    private static final class Preset {
        final Counting counting;
        KoRule ko = KoRule.POSITIONAL;
        Suicide suicide = Suicide.FORBIDDEN;
        Ending ending = Ending.AGREEMENT;
        Quarters komi = Quarters.ZERO;
        Quarters handicapKomi = Quarters.ZERO;
        Placement placement = Placement.FIXED;
        Compensation compensation = Compensation.NONE;
        int captureTarget;

        Preset(Counting counting) {
            this.counting = counting;
        }

        static Preset capturing(int target) {
            Preset preset = new Preset(Counting.NONE).ending(Ending.CAPTURES);
            preset.captureTarget = target;
            return preset;
        }

        static Preset territory() {
            return new Preset(Counting.TERRITORY).komi(6.5).handicapKomi(0.5);
        }

        static Preset area() {
            return new Preset(Counting.AREA).komi(7.5).handicapKomi(0.5).placement(Placement.FREE);
        }

        Preset allowingSuicide() {
            suicide = Suicide.ALLOWED;
            return this;
        }

        Preset ko(KoRule value) {
            ko = value;
            return this;
        }

        Preset ending(Ending value) {
            ending = value;
            return this;
        }

        Preset placement(Placement value) {
            placement = value;
            return this;
        }

        Preset compensation(Compensation value) {
            compensation = value;
            return this;
        }

        Preset komi(double points) {
            komi = Quarters.nearest(points);
            return this;
        }

        Preset handicapKomi(double points) {
            handicapKomi = Quarters.nearest(points);
            return this;
        }
    }

    /** What is counted at the end. */
    public enum Counting implements Named {
        /** Nothing: captures decide the game. */
        NONE,
        /** Surrounded points and prisoners. */
        TERRITORY,
        /** Surrounded points and living stones. */
        AREA
    }

    /** How a game comes to its end. */
    public enum Ending {
        /** Nobody may pass; enough captures win, and a player with no legal move loses. */
        CAPTURES,
        /** Two passes are final, and stones that could be captured are lifted. */
        FINAL_PASSES,
        /** Two passes are final, and every stone on the board counts as alive. */
        FINAL_PASSES_ALL_ALIVE,
        /** Two passes stop play for an agreement on dead stones; play may resume in turn. */
        AGREEMENT,
        /** The same, but either colour may be the first to resume. */
        AGREEMENT_EITHER_RESUMES;

        /** Whether no move is legal after two passes. */
        public boolean passesAreFinal() {
            return this == FINAL_PASSES || this == FINAL_PASSES_ALL_ALIVE;
        }
    }

    /** Who chooses where the handicap stones go. */
    public enum Placement implements Named {
        /** They go on the star points. */
        FIXED,
        /** Black plays them anywhere. */
        FREE
    }
}
