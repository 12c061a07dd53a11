package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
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
import org.goreferee.life.reading.Fates.ReadGroup;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;

/**
 * Reads the groups that the count left in doubt, and describes every group. Since it reads no others, a critical group is
 * always among the doubts. The answer is the same however the board is turned, and whichever player has which colour.
 */
public final class GroupReader {
    private final Orientation view;
    private final ChainBoard board;
    private final Grid grid;
    private final PointSet doubted;
    private final boolean isOpen;
    private final Fates fates;
    private final EyePoints eyes;

    private GroupReader(Position position, List<ChainGroup> counted, List<Doubt> doubts) {
        view = Orientation.standard(position, Color.BLACK, List.of());
        board = view.board(position);
        grid = board.grid();
        doubted = turned(doubts.stream()
                .filter(doubt -> doubt.code() == Doubt.Topic.UNCLEAR_GROUP)
                .flatMap(doubt -> doubt.points().stream()));
        isOpen = doubts.stream().anyMatch(doubt -> doubt.code() == Doubt.Topic.OPEN_BORDER);
        fates = new Fates(board, doubted);
        PointSet countedDead = turned(counted.stream()
                .filter(group -> group.status() == Group.Status.DEAD)
                .flatMap(group -> group.stones().stream()));
        eyes = new EyePoints(board, stone -> {
            Fate fate = fates.of(stone);
            return fate == null ? countedDead.contains(stone) : fate.status() == Group.Status.DEAD;
        });
    }

    /**
     * @param counted the groups as the count has them
     * @param doubts the doubts of the same count
     * @return every stone in one group, in reading order of the groups' first stones
     */
    public static List<Group> read(Position position, List<ChainGroup> counted, List<Doubt> doubts) {
        GroupReader reader = new GroupReader(position, counted, doubts);
        List<Group> groups = new ArrayList<>();
        reader.fates.groups().forEach(group -> groups.add(reader.describe(group)));
        for (ChainGroup group : counted) {
            reader.unreadParts(group).forEach(stones -> groups.add(reader.describe(group, stones)));
        }
        groups.sort(Comparator.comparing(group -> group.stones().get(0)));
        return List.copyOf(groups);
    }

    private Group describe(ReadGroup group) {
        PointSet stones = new PointSet(grid);
        group.members().forEach(member -> Arrays.stream(member.stones()).forEach(stones::add));
        Fate fate = group.fate();
        return new Group(
                view.givenColor(board.at(stones.get(0))),
                view.givenPoints(stones.points()),
                fate.status(),
                fate.reason(),
                view.givenPoints(eyes.of(stones).points()),
                given(fate.attack()),
                given(fate.defence()),
                fate.ko(),
                fate.readOut());
    }

    /**
     * The stones of a counted group that were not read. The count joins all stones that border one empty area. On an open
     * board that is not what a player calls a group, so there they belong together only across a short gap or an eye space.
     */
    private List<PointSet> unreadParts(ChainGroup group) {
        PointSet left = turned(group.stones().stream().filter(stone -> fates.of(view.index(grid, stone)) == null));
        if (!isOpen) {
            return left.isEmpty() ? List.of() : List.of(left);
        }
        int color = view.stone(group.color());
        IntPredicate joins = point -> left.contains(point)
                || eyes.isInEyeSpace(point, color)
                || (board.at(point) == ChainBoard.EMPTY && (Regions.colorsBeside(board, point) & color) != 0);
        List<PointSet> parts = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet reached = new PointSet(grid);
        for (int first : left.toArray()) {
            if (!seen.contains(first)) {
                reached.clear();
                reached.add(first);
                reached.flood(joins);
                PointSet part = new PointSet(grid);
                Arrays.stream(reached.toArray()).filter(left::contains).forEach(part::add);
                seen.addAll(part);
                parts.add(part);
            }
        }
        return parts;
    }

    /** The count's word stands. It is an estimate if the stones are in doubt, or if play could still go on around them. */
    private Group describe(ChainGroup group, PointSet stones) {
        List<Point> eyePoints = view.givenPoints(eyes.of(stones).points());
        boolean isSettled = !isOpen || (group.status() == Group.Status.ALIVE && eyePoints.size() >= 2);
        boolean readOut = isCertain(group.reason())
                || (isSettled && Arrays.stream(stones.toArray()).noneMatch(doubted::contains));
        return new Group(
                group.color(),
                view.givenPoints(stones.points()),
                group.status(),
                group.reason(),
                eyePoints,
                List.of(),
                List.of(),
                false,
                readOut);
    }

    private static boolean isCertain(Group.Reason reason) {
        return switch (reason) {
            case PROVED_ALIVE, PROVED_DEAD, AGREED, BY_RULE -> true;
            default -> false;
        };
    }

    private PointSet turned(Stream<Point> given) {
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
