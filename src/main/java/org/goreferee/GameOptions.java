package org.goreferee;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.RuleChoices;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/**
 * How a game is to be judged. An option beats the record, and the record beats the two defaults. Options are
 * immutable: each {@code with} method returns a changed copy.
 */
public final class GameOptions {
    private static final GameOptions DEFAULTS = new GameOptions(new Values());

    /** Never changed once options hold it. */
    private static final class Values {
        @Nullable
        Variant variant;

        @Nullable
        Variant defaultVariant;

        Switches switches = Switches.NONE;

        @Nullable
        Quarters komi;

        @Nullable
        Quarters defaultKomi;

        @Nullable
        Integer handicap;

        List<Integer> path = List.of();

        @Nullable
        Integer untilMove;

        @Nullable
        Integer untilNode;

        @Nullable
        OnIllegal onIllegal;

        Coordinates coordinates = Coordinates.GTP;
        Set<Code> ignored = Set.of();
        boolean strict;

        Values copy() {
            Values copy = new Values();
            copy.variant = variant;
            copy.defaultVariant = defaultVariant;
            copy.switches = switches;
            copy.komi = komi;
            copy.defaultKomi = defaultKomi;
            copy.handicap = handicap;
            copy.path = path;
            copy.untilMove = untilMove;
            copy.untilNode = untilNode;
            copy.onIllegal = onIllegal;
            copy.coordinates = coordinates;
            copy.ignored = ignored;
            copy.strict = strict;

            return copy;
        }
    }

    private final Values values;

    private GameOptions(Values values) {
        this.values = values;
    }

    /** Judges the whole main line under the record's own rules, komi and handicap. */
    public static GameOptions defaults() {
        return DEFAULTS;
    }

    /** Judges under these rules, whatever the record names. */
    public GameOptions withVariant(Variant value) {
        return with(copy -> copy.variant = value);
    }

    /** The rules for a record that names none, or unknown ones. */
    public GameOptions withDefaultVariant(Variant value) {
        return with(copy -> copy.defaultVariant = value);
    }

    /** Counts with this komi, whatever the record gives. It must be a multiple of 0.25. */
    public GameOptions withKomi(double points) {
        return with(copy -> copy.komi = Quarters.exactly("komi", points));
    }

    /** The komi for a record that gives none. */
    public GameOptions withDefaultKomi(double points) {
        return with(copy -> copy.defaultKomi = Quarters.exactly("defaultKomi", points));
    }

    /** Replaces the record's handicap. If the record sets up no black stone, the fixed ones are placed. */
    public GameOptions withHandicap(int stones) {
        return with(copy -> copy.handicap = atLeast(0, "handicap", stones));
    }

    /** Replaces the variant's rule on repetition. */
    public GameOptions withKo(KoRule value) {
        return with(copy -> copy.switches = values.switches.withKo(value));
    }

    /** Replaces the variant's rule on suicide. */
    public GameOptions withSuicide(Suicide value) {
        return with(copy -> copy.switches = values.switches.withSuicide(value));
    }

    /** How many captured stones win a capture variant. */
    public GameOptions withCaptureTarget(int stones) {
        return with(copy -> copy.switches = values.switches.withCaptureTarget(atLeast(1, "captureTarget", stones)));
    }

    /** What White gets for handicap stones under area counting. */
    public GameOptions withCompensation(Compensation value) {
        return with(copy -> copy.switches = values.switches.withCompensation(value));
    }

    /** Which surrounded points do not count. */
    public GameOptions withTax(Tax value) {
        return with(copy -> copy.switches = values.switches.withTax(value));
    }

    /** Whether, under area counting, the first to pass gets half a point. */
    public GameOptions withButton(boolean value) {
        return with(copy -> copy.switches = values.switches.withButton(value));
    }

    /**
     * Follows a variation.
     *
     * @param children the child to take at each fork, from 1; after the last of them, the first child is taken
     */
    public GameOptions withPath(List<Integer> children) {
        for (int fork = 0; fork < children.size(); fork++) {
            if (children.get(fork) < 1) {
                throw new InvalidOption(
                        "path." + fork, "The children of a fork count from 1, not from " + children.get(fork) + ".");
            }
        }
        return with(copy -> copy.path = List.copyOf(children));
    }

    /** Plays this many moves, and stops just before the next. */
    public GameOptions withUntilMove(int moves) {
        return with(copy -> copy.untilMove = atLeast(0, "untilMove", moves));
    }

    /** Stops at the node with this index in {@link Replay#nodes}, from 0. */
    public GameOptions withUntilNode(int index) {
        return with(copy -> copy.untilNode = atLeast(0, "untilNode", index));
    }

    /** What a replay does at an illegal move. By default it stops. */
    public GameOptions withOnIllegal(OnIllegal value) {
        return with(copy -> copy.onIllegal = value);
    }

    /** How the diagnostics and errors of a replay name points. The default is GTP. */
    public GameOptions withCoordinates(Coordinates value) {
        return with(copy -> copy.coordinates = value);
    }

    /** Leaves these diagnostics out. They do not make a file invalid either. */
    public GameOptions withIgnored(Set<Code> codes) {
        return with(copy -> copy.ignored = Set.copyOf(codes));
    }

    /** Whether warnings too make a file invalid. */
    public GameOptions withStrict(boolean value) {
        return with(copy -> copy.strict = value);
    }

    /**
     * Refuses at once the options that could fit no game, which is useful before a long batch.
     *
     * @throws InvalidOption if the chosen variant has no room for a chosen switch
     */
    public GameOptions requireConsistent() {
        if (values.variant != null) {
            rules().requireFit(values.variant);
        }
        if (values.untilNode != null && values.untilMove != null) {
            throw new InvalidOption("untilNode", "untilNode and untilMove each say where to stop. Give only one.");
        }
        return this;
    }

    ReplayOptions forReplay() {
        requireConsistent();
        return new ReplayOptions(rules(), values.coordinates, values.untilMove, values.onIllegal);
    }

    ValidateOptions forValidation(@Nullable Integer game) {
        requireConsistent();
        return new ValidateOptions(game, rules(), values.strict, values.ignored);
    }

    List<Integer> path() {
        return values.path;
    }

    @Nullable
    Integer handicap() {
        return values.handicap;
    }

    @Nullable
    Integer untilNode() {
        return values.untilNode;
    }

    Set<Code> ignored() {
        return values.ignored;
    }

    private RuleChoices rules() {
        return new RuleChoices(
                values.variant,
                values.defaultVariant,
                values.switches,
                values.komi,
                values.defaultKomi,
                values.handicap);
    }

    private GameOptions with(Consumer<Values> change) {
        Values copy = values.copy();
        change.accept(copy);
        return new GameOptions(copy);
    }

    private static int atLeast(int least, String option, int value) {
        if (value < least) {
            throw new InvalidOption(option, option + " must be at least " + least + ", not " + value + ".");
        }
        return value;
    }

    /** What a replay does at an illegal move. */
    public enum OnIllegal implements Named {
        /** Reports it, and ends before it. */
        STOP,
        /** Reports it, skips it if it is off the board or on a stone, and otherwise plays it anyway. */
        CONTINUE
    }
}
