package org.goreferee.life.teire;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.tactics.CandidateMoves;
import org.goreferee.life.tactics.LambdaSearch;

/** Knows which chains would be in danger if the enemy got every dame. Only near those does the order of filling matter. */
final class WeakChains {
    private static final int MAX_NODES = 100_000;

    private static final int MAX_NODES_PER_CHAIN = 1000;

    private final EndgameBoard endgame;
    private final ChainBoard board;
    private final byte[] strong;

    WeakChains(EndgameBoard endgame) {
        this.endgame = endgame;
        board = endgame.board();
        strong = new byte[board.grid().length()];
        endgame.contestedPoints().measure();
        findStrongChains(ChainBoard.BLACK);
        findStrongChains(ChainBoard.WHITE);
    }

    /** Whether this is a living stone that is not, as the board now stands, joined to a strong one. */
    boolean isWeak(int point) {
        return endgame.living(point) != ChainBoard.EMPTY && !CandidateMoves.holdsMarkedStone(board, strong, point);
    }

    /** Whether any stone beside a point is weak. */
    boolean isBeside(int point) {
        for (int side = 0; side < 4; side++) {
            if (isWeak(point + board.grid().step(side))) {
                return true;
            }
        }
        return false;
    }

    /** A chain that would be left with two liberties counts as weak even if it is safe, since it cannot help others. */
    private void findStrongChains(int color) {
        Grid grid = board.grid();
        ChainBoard worst = board.copy();
        byte[] walls = new byte[grid.length()];
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) == ChainBoard.EMPTY && endgame.contestedPoints().isContested(point)) {
                worst.set(point, ChainBoard.other(color));
            }
            walls[point] = (byte) endgame.wall(point);
        }
        LambdaSearch threats = new LambdaSearch(worst, walls);
        for (int chain = grid.first(); chain < grid.end(); chain++) {
            if (endgame.living(chain) == color && board.chain(chain) == chain) {
                int liberties = worst.libertyCount(chain);
                if (liberties > LambdaSearch.MAX_LIBERTIES
                        || (liberties == LambdaSearch.MAX_LIBERTIES
                                && threats.nodes() < MAX_NODES
                                && threats.danger(chain, MAX_NODES_PER_CHAIN) < 0)) {
                    int at = chain;
                    do {
                        strong[at] = (byte) color;
                        at = board.nextStone(at);
                    } while (at != chain);
                }
            }
        }
    }
}
