package org.goreferee.life.reading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.goreferee.Group;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.Formations.Formation;
import org.goreferee.life.shape.PointSet;
import org.jspecify.annotations.Nullable;

/** Reads the confined groups that are in doubt, one after another, within a fixed amount of work. */
final class Fates {
    /** The positions that may be looked at on one board. */
    private static final int MAX_WORK = 800_000;

    /** The most that one reading of a fight may take of that. It bounds the memory, at about 150 bytes a position. */
    private static final int MAX_FIGHT_WORK = 240_000;

    /** A fight may take this much however many others are waiting. */
    private static final int LEAST_FIGHT_WORK = 80_000;

    /** With no more room than this, stones cannot live on their own. */
    private static final int NO_ROOM = 2;

    /** Stones that were read together. */
    record ReadGroup(List<Formation> members, Fate fate) {}

    private final ChainBoard board;
    private final Formations formations;
    private final PointSet doubted;
    private final List<ReadGroup> groups = new ArrayList<>();
    private final Map<Formation, Fate> fates = new HashMap<>();
    private int work;

    /** The strongest groups are read first, since one that proves to be alive is a wall for those that follow. */
    Fates(ChainBoard board, PointSet doubted) {
        this.board = board;
        this.doubted = doubted;
        formations = Formations.of(board);
        Deque<Formation> waiting = formations.all().stream()
                .filter(this::isInDoubt)
                .sorted(Comparator.comparingInt(group -> -group.stones().length - group.room().length))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!waiting.isEmpty() && work < MAX_WORK) {
            int share = Math.max(LEAST_FIGHT_WORK, Math.min((MAX_WORK - work) / waiting.size(), MAX_FIGHT_WORK));
            waiting.removeAll(read(waiting.remove(), share));
        }
    }

    List<ReadGroup> groups() {
        return groups;
    }

    /** Null for a stone that was not read. */
    @Nullable
    Fate of(int stone) {
        return fates.get(formations.at(stone));
    }

    private boolean isInDoubt(Formation group) {
        Fate fate = fates.get(group);
        return fate != null
                ? fate.status() != Group.Status.ALIVE
                : Arrays.stream(group.stones()).allMatch(doubted::contains) && formations.isConfined(group);
    }

    /** Returns the other groups that need no reading of their own, because their fate follows from this one's. */
    private List<Formation> read(Formation group, int share) {
        Zone zone = new Zone(board, formations, this::isInDoubt, group);
        Fight fight = zone.fight();
        Fate fate = fight == null ? null : solve(fight, share);
        if (fate != null && fate.status() == Group.Status.ALIVE) {
            record(List.of(group), fate);
            return List.of();
        }
        List<Formation> dependents = zone.fighters().stream()
                .filter(other -> other != group && !fates.containsKey(other) && zone.encloses(other))
                .filter(other -> other.color() != group.color() || other.room().length <= NO_ROOM)
                .toList();
        if (fate != null) {
            List<Formation> members = new ArrayList<>(List.of(group));
            for (Formation other : dependents) {
                if (other.color() == group.color()) {
                    members.add(other);
                } else {
                    record(List.of(other), fate.ofRival());
                }
            }
            record(members, fate);
        }
        return dependents;
    }

    /** A fight that is too large to prove is read again with only the most promising moves. */
    private @Nullable Fate solve(Fight fight, int share) {
        Fate proved = solve(fight, share, false);
        return proved != null ? proved : solve(fight, share, true);
    }

    private @Nullable Fate solve(Fight fight, int share, boolean isSelective) {
        FightSolver solver = new FightSolver(fight, isSelective, Math.min(share, MAX_WORK - work));
        Fate fate = solver.solve();
        work += solver.work();
        return fate;
    }

    private void record(List<Formation> members, Fate fate) {
        groups.add(new ReadGroup(members, fate));
        members.forEach(member -> fates.put(member, fate));
    }
}
