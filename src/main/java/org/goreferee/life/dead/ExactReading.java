package org.goreferee.life.dead;

import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Reason;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

/**
 * Solves the small fights that playouts are poor at, because they take a long run of sacrifices or of waiting: chains
 * left unclear, stones left alive without two eyes, and stones in atari against each other.
 */
final class ExactReading {
    private static final int MAX_EMPTY_POINTS = 10;
    private static final int MAX_OUTSIDE_LIBERTIES = 5;
    private static final int NODES_PER_CHAIN = 8_000;
    private static final int MAX_NODES = 60_000;
    // Marking out a zone costs about as much as a node for this many points of the board.
    private static final int POINTS_PER_NODE = 8;

    private final ChainBoard board;
    private final Grid grid;
    private final ChainStatuses statuses;
    private final PointSet suspects;
    private final PointSet solved;
    private final Zones zones;
    private int nodesLeft = MAX_NODES;

    ExactReading(ChainBoard board, byte[] proved, ChainStatuses statuses) {
        this.board = board;
        this.statuses = statuses;
        grid = board.grid();
        suspects = new PointSet(grid);
        solved = new PointSet(grid);
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (ChainBoard.isStone(board.at(stone)) && proved[stone] == ChainBoard.EMPTY) {
                if (statuses.isDoubtful(stone) || (!statuses.isDead(stone) && !sekis.hasTwoEyes(stone))) {
                    suspects.add(stone);
                }
                if (!statuses.isDead(stone) && board.libertyCount(stone) == 1) {
                    suspectRivalsInAtari(stone);
                }
            }
        }
        zones = new Zones(board, proved, stone -> statuses.isDead(stone) || suspects.contains(stone));
    }

    /** @param chains a stone of every chain, the largest chains first */
    void read(List<Integer> chains) {
        for (int chain : chains) {
            if (suspects.contains(chain) && !solved.contains(chain) && nodesLeft > 0) {
                read(chain);
            }
        }
    }

    private void suspectRivalsInAtari(int stone) {
        for (int side = 0; side < 4; side++) {
            int rival = board.lastLiberty(stone) + grid.step(side);
            if (board.at(rival) == ChainBoard.other(board.at(stone))
                    && statuses.isDead(rival)
                    && board.libertyCount(rival) == 1
                    && !suspects.contains(rival)) {
                suspects.addChain(board, rival);
            }
        }
    }

    private void read(int chain) {
        PointSet outside = new PointSet(grid);
        PointSet zone = zones.closeAround(chain, outside);
        nodesLeft -= grid.length() / POINTS_PER_NODE;
        if (outside.size() > MAX_OUTSIDE_LIBERTIES || zones.emptyPoints(zone) - outside.size() > MAX_EMPTY_POINTS) {
            return;
        }
        int owner = board.at(chain);
        Solver solver = new Solver(board, zone, outside, NODES_PER_CHAIN);
        Solver.Answer attacked = solver.solve(chain, ChainBoard.other(owner));
        Solver.Answer defended = attacked == Solver.Answer.CAPTURED ? solver.solve(chain, owner) : attacked;
        nodesLeft -= NODES_PER_CHAIN - solver.nodesLeft();
        if (attacked == Solver.Answer.SAFE) {
            if (statuses.isDead(chain) || statuses.isDoubtful(chain)) {
                settle(chain, false);
            }
        } else if (defended == Solver.Answer.CAPTURED && (outside.isEmpty() || holdsNakade(chain, zone))) {
            settle(chain, true);
            reviveCaptors(chain);
        } else if (defended == Solver.Answer.SAFE) {
            statuses.doubt(chain, true);
        }
    }

    /** With a way out, a capture is trusted only for a chain that has wrapped itself around a nakade. */
    private boolean holdsNakade(int chain, PointSet zone) {
        int owner = board.at(chain);
        Shapes shapes = new Shapes(board);
        for (int point : zone.toArray()) {
            if (board.at(point) == ChainBoard.other(owner)
                    && board.chainSize(point) >= 3
                    && board.touches(point, board.chain(chain))
                    && shapes.findEyeSpace(point, owner)) {
                return true;
            }
        }
        return false;
    }

    /** Stones sacrificed inside a dead group stay on the board. */
    private void reviveCaptors(int chain) {
        int[] stones = new int[board.chainSize(chain)];
        board.stones(chain, stones, 0);
        for (int stone : stones) {
            for (int side = 0; side < 4; side++) {
                int beside = stone + grid.step(side);
                if (board.at(beside) == ChainBoard.other(board.at(chain))
                        && !solved.contains(beside)
                        && (statuses.isDead(beside) || statuses.isDoubtful(beside))) {
                    settle(beside, false);
                }
            }
        }
    }

    private void settle(int chain, boolean dead) {
        statuses.decide(chain, dead, dead ? Reason.CAPTURED_BY_READING : Reason.ALIVE_BY_READING);
        statuses.doubt(chain, false);
        solved.addChain(board, chain);
    }
}
