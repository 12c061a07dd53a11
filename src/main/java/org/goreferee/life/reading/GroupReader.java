package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Doubt;
import org.goreferee.Group;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Orientation;
import org.goreferee.life.ChainGroup;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.Formations.Formation;
import org.goreferee.life.shape.PointSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads the groups that the count left in doubt, and describes every group. Since it reads no others, a critical group is
 * always among the doubts. The answer is the same however the board is turned, and whichever player has which colour.
 */
public final class GroupReader {
    /** The positions that may be looked at for one group. */
    private static final int MAX_GROUP_WORK = 400_000;

    /** The same for all groups together. */
    private static final int MAX_WORK = 3 * MAX_GROUP_WORK;

    /** With no more room than this, stones cannot live on their own. */
    private static final int NO_ROOM = 2;

    /** Stones that were read together. */
    private record ReadGroup(List<Formation> members, Verdict verdict) {}

    private final Orientation view;
    private final ChainBoard board;
    private final Grid grid;
    private final Formations formations;
    private final PointSet doubted;
    private final boolean isOpen;
    private final List<ReadGroup> read = new ArrayList<>();
    private final Map<Formation, Verdict> verdicts = new IdentityHashMap<>();
    private int work;

    private GroupReader(Position position, List<Doubt> doubts) {
        view = Orientation.standard(position, Color.BLACK, List.of());
        board = view.board(position);
        grid = board.grid();
        formations = Formations.of(board);
        doubted = turned(doubts.stream()
                .filter(doubt -> doubt.code() == Doubt.Topic.UNCLEAR_GROUP)
                .flatMap(doubt -> doubt.points().stream())
                .toList());
        isOpen = doubts.stream().anyMatch(doubt -> doubt.code() == Doubt.Topic.OPEN_BORDER);
    }

    /**
     * @param counted the groups as the count has them
     * @param doubts the doubts of the same count
     * @return every stone in one group, in reading order of the groups' first stones
     */
    public static List<Group> read(Position position, List<ChainGroup> counted, List<Doubt> doubts) {
        GroupReader reader = new GroupReader(position, doubts);
        reader.readStrongestFirst();
        return reader.describe(counted);
    }

    /** A group that proves to be alive is a wall for those that come after it. */
    private void readStrongestFirst() {
        List<Formation> weak = formations.all().stream()
                .filter(this::isInDoubt)
                .sorted(Comparator.comparingInt(group -> -group.stones().length - group.room().length))
                .toList();
        Set<Formation> tried = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Formation group : weak) {
            if (work < MAX_WORK && !tried.contains(group)) {
                tried.addAll(read(group));
            }
        }
    }

    private boolean isInDoubt(Formation group) {
        Verdict verdict = verdicts.get(group);
        return verdict != null
                ? verdict.status() != Group.Status.ALIVE
                : Arrays.stream(group.stones()).allMatch(doubted::contains) && formations.isConfined(group);
    }

    /** Returns the other groups that need no reading of their own, because their fate follows from this one's. */
    private List<Formation> read(Formation group) {
        Zone zone = new Zone(board, formations, this::isInDoubt, group);
        List<Formation> others = zone.fighters().stream()
                .filter(other -> other != group && !verdicts.containsKey(other) && zone.encloses(other))
                .toList();
        List<Formation> friends = others.stream()
                .filter(other -> other.color() == group.color() && other.room().length <= NO_ROOM)
                .toList();
        List<Formation> rivals =
                others.stream().filter(other -> other.color() != group.color()).toList();
        Verdict verdict = solve(zone.fight(), !rivals.isEmpty());
        if (verdict != null && verdict.status() == Group.Status.ALIVE) {
            record(List.of(group), verdict);
            return List.of();
        }
        if (verdict != null) {
            record(Stream.concat(Stream.of(group), friends.stream()).toList(), verdict);
            rivals.forEach(rival -> record(List.of(rival), verdict.forRival()));
        }
        return Stream.concat(friends.stream(), rivals.stream()).toList();
    }

    private @Nullable Verdict solve(@Nullable Fight fight, boolean mayBeSeki) {
        if (fight == null) {
            return null;
        }
        FightSolver solver = new FightSolver(fight, Math.min(MAX_GROUP_WORK, MAX_WORK - work));
        Verdict verdict = solver.solve();
        work += solver.work();
        return verdict;
    }

    private void record(List<Formation> members, Verdict verdict) {
        read.add(new ReadGroup(members, verdict));
        members.forEach(member -> verdicts.put(member, verdict));
    }

    private List<Group> describe(List<ChainGroup> counted) {
        PointSet countedDead = turned(counted.stream()
                .filter(group -> group.status() == Group.Status.DEAD)
                .flatMap(group -> group.stones().stream())
                .toList());
        EyePoints eyes = new EyePoints(board, stone -> {
            Verdict verdict = verdicts.get(formations.at(stone));
            return verdict == null ? countedDead.contains(stone) : verdict.status() == Group.Status.DEAD;
        });
        return Stream.concat(
                        read.stream().map(group -> describe(group, eyes)),
                        counted.stream().flatMap(group -> describeUnread(group, eyes).stream()))
                .sorted(Comparator.comparing(group -> group.stones().get(0)))
                .toList();
    }

    private Group describe(ReadGroup group, EyePoints eyes) {
        PointSet stones = new PointSet(grid);
        group.members().forEach(member -> Arrays.stream(member.stones()).forEach(stones::add));
        Verdict verdict = group.verdict();
        return new Group(
                view.givenColor(board.at(stones.get(0))),
                view.givenPoints(stones.points()),
                verdict.status(),
                verdict.reason(),
                view.givenPoints(eyes.of(stones).points()),
                given(verdict.attack()),
                given(verdict.defence()),
                verdict.ko(),
                verdict.readOut());
    }

    /** What is left of a counted group once the stones that were read are taken out of it. */
    private Optional<Group> describeUnread(ChainGroup group, EyePoints eyes) {
        List<Point> left = group.stones().stream()
                .filter(stone -> !verdicts.containsKey(formations.at(view.index(grid, stone))))
                .toList();
        if (left.isEmpty()) {
            return Optional.empty();
        }
        PointSet stones = turned(left);
        List<Point> eyePoints = view.givenPoints(eyes.of(stones).points());
        boolean readOut = isCertain(group.reason())
                || (Arrays.stream(stones.toArray()).noneMatch(doubted::contains)
                        && (!isOpen || (group.status() == Group.Status.ALIVE && eyePoints.size() >= 2)));
        return Optional.of(new Group(
                group.color(), left, group.status(), group.reason(), eyePoints, List.of(), List.of(), false, readOut));
    }

    private static boolean isCertain(Group.Reason reason) {
        return switch (reason) {
            case PROVED_ALIVE, PROVED_DEAD, AGREED, BY_RULE -> true;
            default -> false;
        };
    }

    private PointSet turned(List<Point> given) {
        PointSet points = new PointSet(grid);
        given.forEach(point -> points.add(view.index(grid, point)));
        return points;
    }

    private List<Point> given(List<Integer> turned) {
        return turned.stream()
                .map(grid::point)
                .map(point -> view.givenPoint(point.column(), point.row()))
                .toList();
    }
}
