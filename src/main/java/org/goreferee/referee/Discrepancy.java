package org.goreferee.referee;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.GameResult;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Rules.Compensation;
import org.goreferee.Variant;
import org.goreferee.life.ChainGroup;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/** Looks for the one change that would turn our count into the record's: other rules, one group, or another komi. */
final class Discrepancy {
    private static final List<Quarters> USUAL_KOMI = DoubleStream.of(0, 0.5, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8)
            .mapToObj(Quarters::nearest)
            .toList();

    /** Each group that is tried costs a count. */
    private static final int MAX_GROUPS = 40;

    /** The last two arguments of the warning: what fills a phrase, and the name of that phrase. */
    record Cause(String detail, String phrase) {}

    private final ReplayResult replay;
    private final Score ours;
    private final Quarters recordedLead;

    Discrepancy(ReplayResult replay, FoundCount count) {
        this.replay = replay;
        ours = count.score();
        GameResult recorded = Objects.requireNonNull(count.recorded());
        recordedLead = recorded.winner() == Color.WHITE ? Quarters.ZERO.minus(recorded.margin()) : recorded.margin();
    }

    /** Where the file gives no komi, that is the likeliest cause. Otherwise it is the least likely. */
    Cause likelyCause() {
        return otherKomi()
                .filter(cause -> replay.guessesKomi())
                .or(this::otherTeire)
                .or(this::otherRules)
                .or(this::oneGroup)
                .or(this::otherKomi)
                .orElse(new Cause("", "unexplained"));
    }

    private Optional<Cause> otherKomi() {
        Quarters komi = replay.settings().komi().plus(ours.lead()).minus(recordedLead);
        return USUAL_KOMI.contains(komi) ? Optional.of(new Cause(komi.toString(), "komi")) : Optional.empty();
    }

    private Optional<Cause> otherTeire() {
        return Stream.of(Teire.values())
                .filter(teire -> teire != ours.teire()
                        && lead(rules(), ours.deadStones(), teire).equals(recordedLead))
                .findFirst()
                .map(teire -> new Cause(teire.id(), "teire"));
    }

    private Optional<Cause> otherRules() {
        Teire teire = ours.teire() == Teire.ALL ? Teire.ALL : Teire.FALSE_EYES;
        return Stream.of(Variant.JAPANESE, Variant.CHINESE, Variant.AGA, Variant.NEW_ZEALAND)
                .filter(variant -> variant != rules().variant())
                .filter(variant -> variant.compensation() == Compensation.EVERY_STONE
                        || variant == Variant.JAPANESE
                        || replay.settings().handicap() >= 2)
                .filter(variant ->
                        lead(variant.rules(), ours.deadStones(), teire).equals(recordedLead))
                .findFirst()
                .map(variant -> new Cause(variant.id(), "rules"));
    }

    /** Both counts of a group are made as the board stands, which is quick, and only their difference is used. */
    private Optional<Cause> oneGroup() {
        Set<Point> dead = Set.copyOf(ours.deadStones());
        Quarters wanted =
                lead(rules(), dead, Teire.FALSE_EYES).plus(recordedLead).minus(ours.lead());
        return ours.groups().stream()
                .map(ChainGroup::stones)
                .sorted(Comparator.comparingInt(List::size))
                .limit(MAX_GROUPS)
                .filter(stones ->
                        lead(rules(), reversed(dead, stones), Teire.FALSE_EYES).equals(wanted))
                .findFirst()
                .map(stones ->
                        new Cause(replay.nameOf(stones.get(0)), dead.contains(stones.get(0)) ? "alive" : "dead"));
    }

    private static Set<Point> reversed(Set<Point> dead, List<Point> group) {
        Set<Point> changed = new TreeSet<>(dead);
        if (dead.contains(group.get(0))) {
            group.forEach(changed::remove);
        } else {
            changed.addAll(group);
        }
        return changed;
    }

    private Rules rules() {
        return replay.settings().rules();
    }

    private Quarters lead(Rules rules, Collection<Point> dead, Teire teire) {
        return Scorer.score(replay.finalPosition(rules), dead, teire).lead();
    }
}
