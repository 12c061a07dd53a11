package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightGraph;
import org.goreferee.life.shape.Distances;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.Formations.Formation;
import org.goreferee.life.shape.PointSet;
import org.jspecify.annotations.Nullable;

/**
 * The part of the board in which one group's fate is read. It holds the group, the weak stones of both colours that it
 * reaches, and the empty points that the group could use. All other stones are walls, which are taken to be safe, as the
 * outer stones of a problem are.
 */
final class Zone {
    /** Where the attacker's walls are as near as the group, the group may still try this many steps. */
    private static final int CONTESTED_REACH = 3;

    /** A chain of a wall with no more liberties than this may be captured in the fight. */
    private static final int WEAK_WALL_LIBERTIES = 2;

    /** A neighbour with no more room than this has no eyes to rely on, so that the fight may be a capturing race. */
    private static final int MAX_RIVAL_ROOM = 6;

    private final ChainBoard board;
    private final Grid grid;
    private final Formations formations;
    private final Predicate<Formation> isInDoubt;
    private final int defender;
    private final int attacker;
    private final List<Formation> fighters = new ArrayList<>();
    private final PointSet points;
    private final Distances fromGroup;
    private final Distances fromWalls;

    /** @param isInDoubt whether a group is anything less than safely alive */
    Zone(ChainBoard board, Formations formations, Predicate<Formation> isInDoubt, Formation group) {
        this.board = board;
        this.formations = formations;
        this.isInDoubt = isInDoubt;
        grid = board.grid();
        defender = group.color();
        attacker = ChainBoard.other(defender);
        points = new PointSet(grid);
        fighters.add(group);
        Distances own;
        Distances walls;
        do {
            points.clear();
            fighters.forEach(fighter -> Arrays.stream(fighter.stones()).forEach(points::add));
            own = measure(point -> board.at(point) == defender && points.contains(point));
            walls = measure(point -> board.at(point) == attacker && !points.contains(point));
            addEmptyPoints(own, walls);
        } while (points.size() <= 2 * Fight.MAX_NODES && addFighters());
        fromGroup = own;
        fromWalls = walls;
        addWeakWalls();
    }

    /** The groups in play, the one that is read first. */
    List<Formation> fighters() {
        return fighters;
    }

    /** Whether a fighter is cut off from the defender's safe stones, so that only this fight can decide its fate. */
    boolean encloses(Formation fighter) {
        PointSet near = new PointSet(grid);
        for (int stone : fighter.stones()) {
            near.add(stone);
            libertiesOf(stone).forEach(near::add);
        }
        return Arrays.stream(near.toArray())
                .flatMap(point -> Arrays.stream(grid.sides()).map(side -> point + side))
                .noneMatch(point -> board.at(point) == defender && !points.contains(point));
    }

    /** The fight for the group's largest chain, or null if it is too large to read. */
    @Nullable
    Fight fight() {
        int target = Arrays.stream(fighters.get(0).stones())
                .boxed()
                .max(Comparator.comparingInt(board::chainSize).thenComparingInt(board::libertyCount))
                .orElseThrow();
        Distances fromFriends = measure(point -> board.at(point) == defender && !points.contains(point));
        return FightGraph.of(board, points, target, point -> isWayOut(point, fromFriends) ? defender : attacker);
    }

    /** Whether the group is safe once it gets to this point: near a safe friend, or out in the open. */
    private boolean isWayOut(int point, Distances fromFriends) {
        return fromFriends.to(point) < fromWalls.to(point)
                || (lineOf(point) > 2 && fromGroup.to(point) <= fromWalls.to(point))
                || (lineOf(point) == 2 && fromGroup.to(point) < fromWalls.to(point));
    }

    private Distances measure(IntPredicate isStart) {
        return new Distances(
                grid,
                isStart,
                point -> board.at(point) == ChainBoard.EMPTY || points.contains(point),
                Formations.REACH + 2);
    }

    private void addEmptyPoints(Distances own, Distances walls) {
        for (int point = grid.first(); point < grid.end(); point++) {
            int steps = own.to(point);
            int lead = walls.to(point) - steps;
            if (board.at(point) == ChainBoard.EMPTY
                    && (steps <= CONTESTED_REACH ? lead >= -1 : steps <= Formations.REACH && lead > 0)) {
                points.add(point);
            }
        }
        for (Formation fighter : fighters) {
            if (fighter.color() == attacker) {
                Arrays.stream(fighter.room()).forEach(points::add);
                Arrays.stream(fighter.stones()).forEach(this::addLiberties);
            }
        }
    }

    /** Brings the weak groups beside the zone into play, and says whether there were any. */
    private boolean addFighters() {
        int before = fighters.size();
        for (int stone : stonesBeside()) {
            Formation neighbour = formations.at(stone);
            if (!fighters.contains(neighbour)
                    && isInDoubt.test(neighbour)
                    && (neighbour.color() == defender || neighbour.room().length <= MAX_RIVAL_ROOM)) {
                fighters.add(neighbour);
            }
        }
        return fighters.size() > before;
    }

    private void addWeakWalls() {
        for (int wall : stonesBeside()) {
            if (!points.contains(wall)
                    && (board.libertyCount(wall) <= WEAK_WALL_LIBERTIES || hasNoLibertyBeyond(wall))
                    && !hasEye(wall)) {
                points.addChain(board, wall);
                addLiberties(wall);
            }
        }
    }

    private boolean hasNoLibertyBeyond(int chain) {
        return libertiesOf(chain).allMatch(points::contains);
    }

    /** A wall needs no watching if it has a liberty beyond the zone on which only its owner can play. */
    private boolean hasEye(int chain) {
        int enemy = ChainBoard.other(board.at(chain));
        return libertiesOf(chain).anyMatch(liberty -> !points.contains(liberty) && board.isSuicide(liberty, enemy));
    }

    private void addLiberties(int chain) {
        libertiesOf(chain).forEach(points::add);
    }

    private IntStream libertiesOf(int chain) {
        int[] liberties = new int[board.libertyCount(chain)];
        board.liberties(chain, liberties, 0);
        return Arrays.stream(liberties);
    }

    /** One stone of each chain that touches the zone from outside. */
    private int[] stonesBeside() {
        PointSet chains = new PointSet(grid);
        for (int point : points.toArray()) {
            for (int side = 0; side < 4; side++) {
                int beside = point + grid.step(side);
                if (ChainBoard.isStone(board.at(beside)) && !points.contains(beside)) {
                    chains.add(board.chain(beside));
                }
            }
        }
        return chains.toArray();
    }

    /** The edge is the first line. */
    private int lineOf(int index) {
        Point point = grid.point(index);
        int across = Math.min(point.column() + 1, grid.width() - point.column());
        return Math.min(across, Math.min(point.row() + 1, grid.height() - point.row()));
    }
}
