package org.goreferee.life;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Knows which chains would be in danger if the enemy got every dame. Only near those does the order of filling matter. */
final class Weaknesses {
    private static final int MAX_NODES = 100_000;

    private final Guard guard;
    private final ChainBoard board;
    private final byte[] strong;

    Weaknesses(Guard guard) {
        this.guard = guard;
        board = guard.board();
        strong = new byte[board.grid().length()];
        guard.frontier().measure();
        findStrongChains(ChainBoard.BLACK);
        findStrongChains(ChainBoard.WHITE);
    }

    /** Whether this is a living stone that is not, as the board now stands, joined to a strong one. */
    boolean isWeak(int index) {
        return guard.living(index) != ChainBoard.EMPTY && !Tactics.holdsMarkedStone(board, strong, index);
    }

    /** How many of the stones beside a point are weak. */
    int beside(int index) {
        int count = 0;
        for (int side = 0; side < 4; side++) {
            count += isWeak(index + board.grid().step(side)) ? 1 : 0;
        }
        return count;
    }

    private void findStrongChains(int stone) {
        Grid grid = board.grid();
        ChainBoard worst = board.copy();
        byte[] walls = new byte[grid.length()];
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) == ChainBoard.EMPTY && guard.frontier().isContested(index)) {
                worst.set(index, ChainBoard.other(stone));
            }
            walls[index] = (byte) guard.wall(index);
        }
        Threats threats = new Threats(worst, walls);
        for (int chain = grid.first(); chain < grid.end(); chain++) {
            if (guard.living(chain) == stone && board.chain(chain) == chain) {
                int liberties = worst.libertyCount(chain);
                if (liberties > Threats.MOST_LIBERTIES
                        || (liberties > 1 && threats.nodes() < MAX_NODES && threats.danger(chain) < 0)) {
                    int at = chain;
                    do {
                        strong[at] = (byte) stone;
                        at = board.nextStone(at);
                    } while (at != chain);
                }
            }
        }
    }
}
