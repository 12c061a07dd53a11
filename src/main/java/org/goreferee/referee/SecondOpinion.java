package org.goreferee.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.goreferee.Group;
import org.goreferee.Group.Reason;
import org.goreferee.Point;
import org.goreferee.ScoreOptions;
import org.goreferee.Verdict.Opinion;
import org.goreferee.Verdict.Opinion.Confidence;
import org.goreferee.Verdict.Opinion.Difference;
import org.goreferee.life.ChainGroup;
import org.goreferee.score.Score;

/** Finds the dead stones of a position whose players have named them, and lists where the two differ. */
public final class SecondOpinion {
    private SecondOpinion() {}

    public static Opinion on(ReplayResult replay, FoundCount given) {
        Score ours = new FinalCount(replay, ScoreOptions.defaults())
                .score(null, given.score().teire());
        Set<Point> marked = Set.copyOf(given.score().deadStones());
        Set<Point> inDoubt =
                ours.doubts().stream().flatMap(doubt -> doubt.points().stream()).collect(Collectors.toSet());
        List<Difference> differences = new ArrayList<>();
        for (ChainGroup group : ours.groups()) {
            boolean isDead = group.status() == Group.Status.DEAD;
            List<Point> stones = group.stones().stream()
                    .filter(stone -> marked.contains(stone) != isDead)
                    .toList();
            if (!stones.isEmpty()) {
                differences.add(
                        new Difference(group.color(), stones, !isDead, group.status(), confidence(group, inDoubt)));
            }
        }
        return new Opinion(List.copyOf(differences), given.result(), FoundCount.resultOf(ours));
    }

    private static Confidence confidence(ChainGroup group, Set<Point> inDoubt) {
        if (group.reason() == Reason.PROVED_ALIVE || group.reason() == Reason.PROVED_DEAD) {
            return Confidence.PROVED;
        }
        boolean isUnsure = group.status() == Group.Status.UNCLEAR
                || group.stones().stream().anyMatch(inDoubt::contains);
        return isUnsure ? Confidence.LOW : Confidence.HIGH;
    }
}
