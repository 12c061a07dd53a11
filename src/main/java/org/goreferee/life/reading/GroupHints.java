package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.goreferee.Color;
import org.goreferee.Group;
import org.goreferee.Hint;
import org.goreferee.Point;

/** Adds the vital points of critical groups to a beginner's hints. */
public final class GroupHints {
    private GroupHints() {}

    /**
     * A point keeps only its most urgent hint. Within each tactic, the hint for the most stones comes first.
     *
     * @param isLegal whether the player to move may play on a point
     */
    public static List<Hint> addTo(List<Hint> hints, List<Group> groups, Color toPlay, Predicate<Point> isLegal) {
        List<Hint> all = new ArrayList<>(hints);
        for (Group group : groups) {
            boolean isOwn = group.color() == toPlay;
            Hint.Tactic tactic = isOwn ? Hint.Tactic.SAVE_GROUP : Hint.Tactic.KILL_GROUP;
            (isOwn ? group.defence() : group.attack())
                    .stream()
                            .filter(isLegal)
                            .findFirst()
                            .ifPresent(point -> all.add(new Hint(tactic, point, group.stones())));
        }
        all.sort(Comparator.comparing(Hint::tactic)
                .thenComparingInt(hint -> -hint.stones().size()));
        Set<Point> hinted = new HashSet<>();
        all.removeIf(hint -> !hinted.add(hint.point()));
        return List.copyOf(all);
    }
}
