package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
    /** The group may try this many steps even where a wall is a little nearer than it is. */
    private static final int CONTESTED_REACH = 3;

    /** A neighbour with no more room than this has no eyes to rely on, so that the fight may be a capturing race. */
    private static final int MAX_RIVAL_ROOM = 6;

    /** A chain of up to this many stones may be a sacrifice, whose one-point eye is no safety. */
    private static final int MAX_SACRIFICE = 3;

    private final ChainBoard board;
    private final Grid grid;
    private final Formations formations;
    private final Predicate<Formation> isInDoubt;
    private final int defender;
    private final int attacker;
    private final List<Formation> fighters = new ArrayList<>();
    private final PointSet weakWalls;
    private final PointSet points;

    /** @param isInDoubt whether a group is anything less than safely alive */
    Zone(ChainBoard board, Formations formations, Predicate<Formation> isInDoubt, Formation group) {
        this.board = board;
        this.formations = formations;
        this.isInDoubt = isInDoubt;
        grid = board.grid();
        defender = group.color();
        attacker = ChainBoard.other(defender);
        weakWalls = new PointSet(grid);
        points = new PointSet(grid);
        fighters.add(group);
        mark();
        // A shortage of liberties counts only next to the group. Further out it would draw in wall after wall.
        boolean hasGrown = addNeighbours(wall -> isShortOfLiberties(wall) || isShutIn(wall));
        while (hasGrown) {
            mark();
            hasGrown = points.size() <= 2 * Fight.MAX_NODES && addNeighbours(this::isShutIn);
        }
    }

    /** The groups in play, the one that is read first. */
    List<Formation> fighters() {
        return fighters;
    }

    /** Whether a fighter is cut off from the defender's safe stones, so that only this fight can decide its fate. */
    boolean encloses(Formation fighter) {
        return Arrays.stream(fighter.stones())
                .flatMap(stone -> IntStream.concat(IntStream.of(stone), libertiesOf(stone)))
                .flatMap(point -> Arrays.stream(grid.sides()).map(side -> point + side))
                .noneMatch(point -> isWall(point, defender));
    }

    /**
     * Null if the fight is too large to read. A group may give up any of its chains to make eyes with the rest. But where it
     * could run out or connect, saving a stone or two is no answer, and the fight is for its largest chain.
     */
    @Nullable
    Fight fight() {
        IntUnaryOperator ownerBeyond = ownerBeyond();
        int[] chains = Arrays.stream(fighters.get(0).stones())
                .map(board::chain)
                .distinct()
                .toArray();
        int largest = Arrays.stream(chains)
                .boxed()
                .max(Comparator.comparingInt(board::chainSize).thenComparingInt(board::libertyCount))
                .orElseThrow();
        Fight fight = FightGraph.of(board, points, new int[] {largest}, ownerBeyond);
        boolean isEnclosed = fight != null && (fight.besideSafeDefenders() & ~fight.attackers()) == 0;
        return isEnclosed ? FightGraph.of(board, points, chains, ownerBeyond) : fight;
    }

    /**
     * The group is safe once it gets near a safe friend, or out into the open. Everywhere else the attacker is safe, except on
     * the first line away from the walls, where running helps neither player.
     */
    private IntUnaryOperator ownerBeyond() {
        Distances fromGroup = fromGroup();
        Distances fromFriends = measure(point -> isWall(point, defender));
        Distances fromWalls = measure(point -> isWall(point, attacker));
        return point -> {
            int line = grid.lineOf(point);
            int lead = fromWalls.to(point) - fromGroup.to(point);
            if (fromFriends.to(point) < fromWalls.to(point) || (line > 2 && lead >= 0) || (line == 2 && lead > 0)) {
                return defender;
            }
            return line == 1 && fromWalls.to(point) > 1 ? ChainBoard.EMPTY : attacker;
        };
    }

    /** Marks the stones in play, and then the empty points that go with them. */
    private void mark() {
        points.clear();
        points.addAll(weakWalls);
        fighters.forEach(fighter -> Arrays.stream(fighter.stones()).forEach(points::add));
        Distances fromGroup = fromGroup();
        Distances fromWalls = measure(point -> isWall(point, attacker));
        Arrays.stream(weakWalls.toArray()).flatMap(this::libertiesOf).forEach(points::add);
        for (int point = grid.first(); point < grid.end(); point++) {
            int steps = fromGroup.to(point);
            int lead = fromWalls.to(point) - steps;
            if (board.at(point) == ChainBoard.EMPTY && isInReach(point, steps, lead)) {
                points.add(point);
            }
        }
        for (Formation fighter : fighters) {
            if (fighter.color() == attacker) {
                Arrays.stream(fighter.room()).forEach(points::add);
                Arrays.stream(fighter.stones()).flatMap(this::libertiesOf).forEach(points::add);
            }
        }
    }

    /**
     * On the first line a group can slide further past a wall than elsewhere.
     *
     * @param lead how many steps nearer the group is than the walls
     */
    private boolean isInReach(int point, int steps, int lead) {
        if (steps <= CONTESTED_REACH) {
            return lead >= (grid.lineOf(point) == 1 ? -2 : -1);
        }
        return steps <= Formations.REACH && lead > 0;
    }

    /** Brings the weak groups and weak chains beside the zone into play, and says whether there were any. */
    private boolean addNeighbours(IntPredicate isWeakWall) {
        int before = fighters.size() + weakWalls.size();
        for (int chain : chainsBeside()) {
            Formation neighbour = formations.at(chain);
            if (isInDoubt.test(neighbour)
                    && (neighbour.color() == defender || neighbour.room().length <= MAX_RIVAL_ROOM)) {
                if (!fighters.contains(neighbour)) {
                    fighters.add(neighbour);
                }
            } else if (isWeakWall.test(chain) && !hasEye(chain)) {
                weakWalls.addChain(board, chain);
            }
        }
        return fighters.size() + weakWalls.size() > before;
    }

    /** It has two liberties, or three of which only one lies beyond the zone. */
    private boolean isShortOfLiberties(int chain) {
        return board.libertyCount(chain) <= 2
                || (board.libertyCount(chain) == 3 && libertiesBeyond(chain).count() <= 1);
    }

    private boolean isShutIn(int chain) {
        return libertiesBeyond(chain).findAny().isEmpty();
    }

    /** A wall needs no watching if it has a liberty beyond the zone on which only its owner can play. */
    private boolean hasEye(int chain) {
        int enemy = ChainBoard.other(board.at(chain));
        return board.chainSize(chain) > MAX_SACRIFICE
                && libertiesBeyond(chain).anyMatch(liberty -> board.isSuicide(liberty, enemy));
    }

    private boolean isWall(int point, int color) {
        return board.at(point) == color && !points.contains(point);
    }

    private Distances fromGroup() {
        return measure(point -> board.at(point) == defender && points.contains(point) && !weakWalls.contains(point));
    }

    /** Stones in play may be captured, so they are not in the way. */
    private Distances measure(IntPredicate isStart) {
        IntPredicate passable = point -> board.at(point) == ChainBoard.EMPTY || points.contains(point);
        return new Distances(grid, isStart, passable, Formations.REACH + 2);
    }

    private IntStream libertiesBeyond(int chain) {
        return libertiesOf(chain).filter(liberty -> !points.contains(liberty));
    }

    private IntStream libertiesOf(int chain) {
        int[] liberties = new int[board.libertyCount(chain)];
        board.liberties(chain, liberties, 0);
        return Arrays.stream(liberties);
    }

    /** One stone of each chain that touches the zone from outside. */
    private int[] chainsBeside() {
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
}
