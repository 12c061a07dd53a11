package org.goreferee.rules;

import org.jspecify.annotations.Nullable;

/** The named rule sets. Each is only a choice of switches; docs/variants.md gives the rulings. */
public enum Variant {
    ATARI_GO("atari-go", 1),
    CAPTURE_3("capture-3", 3),
    BASIC("basic", KoRule.POSITIONAL, Ending.FINAL_PASSES),
    JAPANESE("japanese", KoRule.SIMPLE, Ending.AGREEMENT_EITHER_RESUMES),
    KOREAN("korean", KoRule.SIMPLE, Ending.AGREEMENT_EITHER_RESUMES),
    CHINESE(
            "chinese",
            KoRule.POSITIONAL,
            Suicide.FORBIDDEN,
            Ending.AGREEMENT,
            30,
            2,
            Placement.FREE,
            Compensation.EVERY_STONE),
    AGA(
            "aga",
            KoRule.SITUATIONAL,
            Suicide.FORBIDDEN,
            Ending.AGREEMENT,
            30,
            2,
            Placement.FIXED,
            Compensation.ALL_BUT_ONE_STONE),
    NEW_ZEALAND(
            "new-zealand",
            KoRule.SITUATIONAL,
            Suicide.ALLOWED,
            Ending.AGREEMENT,
            28,
            0,
            Placement.FREE,
            Compensation.NONE),
    TROMP_TAYLOR(
            "tromp-taylor",
            KoRule.POSITIONAL,
            Suicide.ALLOWED,
            Ending.FINAL_PASSES_ALL_ALIVE,
            30,
            2,
            Placement.FREE,
            Compensation.NONE),
    ING("ing", KoRule.POSITIONAL, Suicide.ALLOWED, Ending.AGREEMENT, 30, 2, Placement.FREE, Compensation.EVERY_STONE);

    private final String id;
    private final KoRule ko;
    private final Suicide suicide;
    private final Counting counting;
    private final Ending ending;
    private final int komiQuarters;
    private final int handicapKomiQuarters;
    private final Placement placement;
    private final Compensation compensation;
    private final int captureTarget;

    /** A capture game. */
    Variant(String id, int captureTarget) {
        this(
                id,
                KoRule.POSITIONAL,
                Suicide.FORBIDDEN,
                Counting.NONE,
                Ending.CAPTURES,
                0,
                0,
                Placement.FIXED,
                Compensation.NONE,
                captureTarget);
    }

    /** A game counted by territory, with komi 6.5, or 0.5 with a handicap. */
    Variant(String id, KoRule ko, Ending ending) {
        this(id, ko, Suicide.FORBIDDEN, Counting.TERRITORY, ending, 26, 2, Placement.FIXED, Compensation.NONE, 0);
    }

    /** A game counted by area. */
    Variant(
            String id,
            KoRule ko,
            Suicide suicide,
            Ending ending,
            int komiQuarters,
            int handicapKomiQuarters,
            Placement placement,
            Compensation compensation) {
        this(id, ko, suicide, Counting.AREA, ending, komiQuarters, handicapKomiQuarters, placement, compensation, 0);
    }

    Variant(
            String id,
            KoRule ko,
            Suicide suicide,
            Counting counting,
            Ending ending,
            int komiQuarters,
            int handicapKomiQuarters,
            Placement placement,
            Compensation compensation,
            int captureTarget) {
        this.id = id;
        this.ko = ko;
        this.suicide = suicide;
        this.counting = counting;
        this.ending = ending;
        this.komiQuarters = komiQuarters;
        this.handicapKomiQuarters = handicapKomiQuarters;
        this.placement = placement;
        this.compensation = compensation;
        this.captureTarget = captureTarget;
    }

    public static @Nullable Variant byId(String id) {
        for (Variant variant : values()) {
            if (variant.id.equals(id)) {
                return variant;
            }
        }
        return null;
    }

    public String id() {
        return id;
    }

    public KoRule ko() {
        return ko;
    }

    public Suicide suicide() {
        return suicide;
    }

    public Counting counting() {
        return counting;
    }

    public Ending ending() {
        return ending;
    }

    public Quarters komi() {
        return new Quarters(komiQuarters);
    }

    public Quarters handicapKomi() {
        return new Quarters(handicapKomiQuarters);
    }

    public Quarters komiFor(int handicap) {
        return handicap > 0 ? handicapKomi() : komi();
    }

    /** The custom of this rule set; a request chooses for itself. */
    public Placement placement() {
        return placement;
    }

    public Compensation compensation() {
        return compensation;
    }

    /** The captured stones that win, or 0 where the game is counted. */
    public int captureTarget() {
        return captureTarget;
    }

    public boolean isCaptureGame() {
        return ending == Ending.CAPTURES;
    }

    /** This variant with nothing overridden. */
    public Rules rules() {
        return new Rules(this, ko, suicide, captureTarget);
    }
}
