package org.goreferee.life.fight;

import java.util.function.IntUnaryOperator;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;
import org.jspecify.annotations.Nullable;

/** Turns a zone of the board into the graph of a {@link Fight}. */
public final class FightGraph {
    private final ChainBoard board;
    private final int[] sides;
    private final int[] diagonals;
    private final PointSet zone;
    private final int[] targets;
    private final int defender;
    private final IntUnaryOperator ownerBeyond;
    private final int[] nodeAt;

    private FightGraph(ChainBoard board, PointSet zone, int[] targets, IntUnaryOperator ownerBeyond) {
        this.board = board;
        this.zone = zone;
        this.targets = targets;
        defender = board.at(targets[0]);
        this.ownerBeyond = ownerBeyond;
        sides = board.grid().sides();
        diagonals = board.grid().corners();
        nodeAt = new int[board.grid().length()];
    }

    /**
     * @param zone the points in play, with whole chains only
     * @param targets one stone of each chain under attack
     * @param ownerBeyond for an empty point outside the zone, the colour of the safe stone that it is taken to hold, or none
     * @return null if the fight is too large
     */
    public static @Nullable Fight of(ChainBoard board, PointSet zone, int[] targets, IntUnaryOperator ownerBeyond) {
        FightGraph graph = new FightGraph(board, zone, targets, ownerBeyond);
        int nodes = graph.numberNodes();
        return nodes > Fight.MAX_NODES ? null : graph.toFight(nodes);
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
                && ((targets.length == 1 && isTarget(point)) || board.chainSize(point) > Shapes.MAX_NAKADE_SIZE);
    }

    private boolean isTarget(int point) {
        for (int target : targets) {
            if (board.chain(point) == board.chain(target)) {
                return true;
            }
        }
        return false;
    }

    private long node(int point) {
        return 1L << nodeAt[isLump(point) ? board.chain(point) : point];
    }

    private Fight toFight(int nodes) {
        int[] points = new int[nodes];
        long[] neighbours = new long[nodes];
        long[] corners = new long[nodes];
        int[] lostCorners = new int[nodes];
        long[] holding = new long[3];
        long[] besideSafe = new long[3];
        long lumps = 0;
        long outside = 0;
        long target = 0;
        int openings = 0;
        for (int point : zone.toArray()) {
            long node = node(point);
            boolean isOutside = isOutsideLiberty(point);
            int number = Long.numberOfTrailingZeros(node);
            points[number] = point;
            corners[number] = cornersInZone(point);
            lostCorners[number] = lostCorners(point);
            holding[board.at(point)] |= node;
            if (isLump(point)) {
                lumps |= node;
                besideSafe[ChainBoard.other(board.at(point))] |= node;
            }
            outside |= isOutside ? node : 0;
            target |= isTarget(point) ? node : 0;
            for (int side : sides) {
                int beside = point + side;
                if (!zone.contains(beside)) {
                    besideSafe[safeColorAt(beside)] |= node;
                    openings += board.at(beside) == ChainBoard.EMPTY ? 1 : 0;
                } else if (!(isOutside && isOutsideLiberty(beside))) {
                    neighbours[number] |= node(beside) & ~node;
                }
            }
        }
        int attacker = ChainBoard.other(defender);
        return new Fight(
                points,
                neighbours,
                corners,
                lostCorners,
                holding[attacker],
                holding[defender],
                besideSafe[attacker],
                besideSafe[defender],
                outside,
                lumps,
                target,
                openings);
    }

    private long cornersInZone(int point) {
        long corners = 0;
        for (int corner : diagonals) {
            corners |= zone.contains(point + corner) ? node(point + corner) : 0;
        }
        return corners;
    }

    private int lostCorners(int point) {
        int held = 0;
        int onEdge = 0;
        for (int corner : diagonals) {
            onEdge |= board.at(point + corner) == ChainBoard.EDGE ? 1 : 0;
            held += !zone.contains(point + corner) && safeColorAt(point + corner) == ChainBoard.other(defender) ? 1 : 0;
        }
        return held + onEdge;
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

    private int safeColorAt(int point) {
        return switch (board.at(point)) {
            case ChainBoard.EMPTY -> ownerBeyond.applyAsInt(point);
            case ChainBoard.EDGE -> ChainBoard.EMPTY;
            default -> board.at(point);
        };
    }
}
