package org.goreferee.life;

import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * Solves the small fights that playouts are poor at, because they take a long run of sacrifices or of waiting: chains
 * left unclear, stones left alive without two eyes, and stones in atari against each other.
 */
final class ExactReading {
    private static final int MOST_EMPTY_POINTS = 10;
    private static final int MOST_OUTSIDE_LIBERTIES = 5;
    private static final int NODES_PER_CHAIN = 8_000;
    private static final int MAX_NODES = 60_000;
    // Marking out a zone costs about as much as a node for this many points of the board.
    private static final int POINTS_PER_NODE = 8;

    private final ChainBoard board;
    private final Grid grid;
    private final Fates fates;
    private final PointSet suspects;
    private final PointSet solved;
    private final Zones zones;
    private int nodesLeft = MAX_NODES;

    ExactReading(ChainBoard board, byte[] proved, Fates fates) {
        this.board = board;
        this.fates = fates;
        grid = board.grid();
        suspects = new PointSet(grid);
        solved = new PointSet(grid);
        Settlement settlement = new Settlement(board, fates.deadStones());
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (ChainBoard.isStone(board.at(stone)) && proved[stone] == ChainBoard.EMPTY) {
                if (fates.isDoubtful(stone) || (!fates.isDead(stone) && !settlement.hasTwoEyes(stone))) {
                    suspects.add(stone);
                }
                if (!fates.isDead(stone) && board.libertyCount(stone) == 1) {
                    suspectRivalsInAtari(stone);
                }
            }
        }
        zones = new Zones(board, proved, stone -> fates.isDead(stone) || suspects.contains(stone));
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
                    && fates.isDead(rival)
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
        if (outside.size() > MOST_OUTSIDE_LIBERTIES || zones.emptyPoints(zone) - outside.size() > MOST_EMPTY_POINTS) {
            return;
        }
        int owner = board.at(chain);
        Solver solver = new Solver(board, zone, outside, NODES_PER_CHAIN);
        Solver.Answer attacked = solver.solve(chain, ChainBoard.other(owner));
        Solver.Answer defended = attacked == Solver.Answer.CAPTURED ? solver.solve(chain, owner) : attacked;
        nodesLeft -= NODES_PER_CHAIN - solver.nodesLeft();
        if (attacked == Solver.Answer.SAFE) {
            if (fates.isDead(chain) || fates.isDoubtful(chain)) {
                settle(chain, false);
            }
        } else if (defended == Solver.Answer.CAPTURED && (outside.isEmpty() || holdsNakade(chain, zone))) {
            settle(chain, true);
            reviveCaptors(chain);
        } else if (defended == Solver.Answer.SAFE) {
            fates.doubt(chain, true);
        }
    }

    /** With a way out, a capture is trusted only for a chain that has wrapped itself around a nakade. */
    private boolean holdsNakade(int chain, PointSet zone) {
        int owner = board.at(chain);
        Shapes shapes = new Shapes(board);
        for (int index : zone.toArray()) {
            if (board.at(index) == ChainBoard.other(owner)
                    && board.chainSize(index) >= 3
                    && board.touches(index, board.chain(chain))
                    && shapes.findEyeSpace(index, owner)) {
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
                        && (fates.isDead(beside) || fates.isDoubtful(beside))) {
                    settle(beside, false);
                }
            }
        }
    }

    private void settle(int chain, boolean dead) {
        fates.decide(chain, dead, dead ? Reason.CAPTURED_BY_READING : Reason.ALIVE_BY_READING);
        fates.doubt(chain, false);
        solved.addChain(board, chain);
    }
}
