package org.goreferee.life.dead;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the {@link Fight} for a chain out of a board. It takes the shaky stones that the chain reaches, the walls that are
 * short of liberties, and the empty points that those could use. What stands further off cannot change the verdict.
 */
final class FightCutter {
    private static final int WEAK_WALL_LIBERTIES = 2;

    private final ChainBoard board;
    private final int[] sides;
    private final IntPredicate isShaky;
    private final int target;
    private final PointSet zone;
    private final int[] nodeAt;

    private FightCutter(ChainBoard board, IntPredicate isShaky, int target) {
        this.board = board;
        this.isShaky = isShaky;
        this.target = target;
        sides = board.grid().sides();
        zone = new PointSet(board.grid());
        nodeAt = new int[board.grid().length()];
    }

    /**
     * @param isShaky whether a stone is anything less than safely alive
     * @return null if the fight is too large
     */
    static @Nullable Fight cut(ChainBoard board, IntPredicate isShaky, int target, int... alsoInPlay) {
        FightCutter cutter = new FightCutter(board, isShaky, target);
        Arrays.stream(alsoInPlay).forEach(cutter.zone::add);
        cutter.markZone();
        int nodes = cutter.numberNodes();
        return nodes > Fight.MAX_NODES ? null : cutter.toFight(nodes);
    }

    private void markZone() {
        zone.add(target);
        zone.flood(point -> board.at(point) == ChainBoard.EMPTY
                ? touches(point, this::isShakyStone) || !touches(point, this::isSafeStone)
                : isShakyStone(point));
        int[] liberties = new int[board.grid().length()];
        PointSet walls = new PointSet(board.grid());
        for (int point : zone.toArray()) {
            for (int side : sides) {
                int wall = point + side;
                if (isSafeStone(wall) && walls.add(board.chain(wall))) {
                    int count = board.liberties(wall, liberties, 0);
                    if (isWeakWall(wall, liberties, count) && !Links.touches(board, wall, this::isPrisonerElsewhere)) {
                        zone.addChain(board, wall);
                        Arrays.stream(liberties, 0, count).forEach(zone::add);
                    }
                }
            }
        }
    }

    /** A wall with a liberty that only its owner can play on needs no watching. */
    private boolean isWeakWall(int wall, int[] liberties, int count) {
        int enemy = ChainBoard.other(board.at(wall));
        int inside = 0;
        int eyes = 0;
        for (int i = 0; i < count; i++) {
            inside += zone.contains(liberties[i]) ? 1 : 0;
            eyes += !zone.contains(liberties[i]) && board.isSuicide(liberties[i], enemy) ? 1 : 0;
        }
        return inside == count || (count <= WEAK_WALL_LIBERTIES && eyes == 0);
    }

    private boolean isPrisonerElsewhere(int stone) {
        return isShakyStone(stone) && !zone.contains(stone);
    }

    private int numberNodes() {
        int nodes = 0;
        for (int point : zone.toArray()) {
            if (!isLump(point) || board.chain(point) == point) {
                nodeAt[point] = nodes++;
            }
        }
        return nodes;
    }

    private boolean isLump(int point) {
        return board.at(point) != ChainBoard.EMPTY
                && (board.chain(point) == board.chain(target) || board.chainSize(point) > Shapes.MAX_NAKADE_SIZE);
    }

    private long node(int point) {
        return 1L << nodeAt[isLump(point) ? board.chain(point) : point];
    }

    private Fight toFight(int nodes) {
        long[] neighbours = new long[nodes];
        long[] holding = new long[3];
        long[] besideSafe = new long[3];
        long lumps = 0;
        long outside = 0;
        int openings = 0;
        for (int point : zone.toArray()) {
            long node = node(point);
            boolean isOutside = isOutsideLiberty(point);
            holding[board.at(point)] |= node;
            if (isLump(point)) {
                lumps |= node;
                besideSafe[ChainBoard.other(board.at(point))] |= node;
            }
            outside |= isOutside ? node : 0;
            for (int side : sides) {
                int beside = point + side;
                if (!zone.contains(beside)) {
                    besideSafe[safeColorAt(beside)] |= node;
                    openings += board.at(beside) == ChainBoard.EMPTY ? 1 : 0;
                } else if (!(isOutside && isOutsideLiberty(beside))) {
                    neighbours[Long.numberOfTrailingZeros(node)] |= node(beside) & ~node;
                }
            }
        }
        int defender = board.at(target);
        int attacker = ChainBoard.other(defender);
        return new Fight(
                neighbours,
                holding[attacker],
                holding[defender],
                besideSafe[attacker],
                besideSafe[defender],
                outside,
                lumps,
                node(target),
                openings);
    }

    /** A liberty of one chain, on which that chain would gain neither an eye nor a connection. */
    private boolean isOutsideLiberty(int point) {
        int chain = Grid.NONE;
        for (int side : sides) {
            if (zone.contains(point + side) && board.at(point + side) != ChainBoard.EMPTY) {
                chain = board.chain(point + side);
            }
        }
        if (board.at(point) != ChainBoard.EMPTY || chain == Grid.NONE || !liesAlongWall(point, chain)) {
            return false;
        }
        for (int side : sides) {
            int beside = point + side;
            if (zone.contains(beside) && board.at(beside) == ChainBoard.EMPTY && !liesAlongWall(beside, chain)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a point touches the safe enemies of a chain, and no other stones but that chain's. */
    private boolean liesAlongWall(int point, int chain) {
        boolean touchesWall = false;
        for (int side : sides) {
            int beside = point + side;
            if (zone.contains(beside)) {
                if (board.at(beside) != ChainBoard.EMPTY && board.chain(beside) != chain) {
                    return false;
                }
            } else if (safeColorAt(beside) == board.at(chain)) {
                return false;
            } else {
                touchesWall |= safeColorAt(beside) != ChainBoard.EMPTY;
            }
        }
        return touchesWall;
    }

    /** An empty point beyond the zone counts as a stone of the safe stones beside it. */
    private int safeColorAt(int point) {
        if (board.at(point) != ChainBoard.EMPTY) {
            return board.at(point) == ChainBoard.EDGE ? ChainBoard.EMPTY : board.at(point);
        }
        int defender = board.at(target);
        return touches(point, beside -> board.at(beside) == defender && isSafeStone(beside))
                ? defender
                : ChainBoard.other(defender);
    }

    private boolean isShakyStone(int point) {
        return ChainBoard.isStone(board.at(point)) && isShaky.test(point);
    }

    private boolean isSafeStone(int point) {
        return ChainBoard.isStone(board.at(point)) && !isShaky.test(point);
    }

    private boolean touches(int point, IntPredicate test) {
        for (int side : sides) {
            if (test.test(point + side)) {
                return true;
            }
        }
        return false;
    }
}
