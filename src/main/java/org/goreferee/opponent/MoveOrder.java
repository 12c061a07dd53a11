package org.goreferee.opponent;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * The moves that {@link CaptureSearch} tries, likeliest first: captures, escapes, ataris, and then by how often a move
 * has refuted others (the history heuristic). Suicide is left out.
 */
final class MoveOrder {
    private static final int QUIET = 0;
    private static final int ATARI = 1;
    private static final int ESCAPE = 2;
    private static final int CAPTURE = 3;

    private static final int EVERY_CHAIN = -1;

    private final ChainBoard board;
    private final Grid grid;
    private final int[] urgency;
    private final int[][] history;
    private final int[] liberties = new int[2];
    private final long[] sortKeys;

    MoveOrder(ChainBoard board) {
        this.board = board;
        grid = board.grid();
        urgency = new int[grid.length()];
        history = new int[ChainBoard.WHITE + 1][grid.length()];
        sortKeys = new long[grid.length()];
    }

    int[] all(int color) {
        return moves(color, QUIET, EVERY_CHAIN);
    }

    /** Captures, escapes and ataris. */
    int[] forcing(int color) {
        return moves(color, ATARI, EVERY_CHAIN);
    }

    /** Captures, escapes, and ataris against the chain of this stone alone, as in a ladder. */
    int[] pursuing(int color, int stone) {
        return moves(color, ATARI, board.chain(stone));
    }

    int[] capturesAndEscapes(int color) {
        return moves(color, ESCAPE, EVERY_CHAIN);
    }

    void recordRefutation(int move, int color, int depth) {
        history[color][move] += depth > 0 ? depth * depth : 0;
    }

    private int[] moves(int color, int leastUrgency, int target) {
        findUrgentPoints(color, target);
        int count = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            if (urgency[point] >= leastUrgency
                    && board.at(point) == ChainBoard.EMPTY
                    && !board.isSuicide(point, color)) {
                sortKeys[count++] = (long) urgency[point] << 48 | (long) history[color][point] << 16 | point;
            }
        }
        Arrays.sort(sortKeys, 0, count);
        int[] moves = new int[count];
        for (int i = 0; i < count; i++) {
            moves[i] = (int) (sortKeys[count - 1 - i] & 0xFFFF);
        }
        return moves;
    }

    private void findUrgentPoints(int color, int target) {
        Arrays.fill(urgency, QUIET);
        for (int head = grid.first(); head < grid.end(); head++) {
            if (!ChainBoard.isStone(board.at(head)) || board.chain(head) != head) {
                continue;
            }
            boolean own = board.at(head) == color;
            if (board.libertyCount(head) == 1) {
                raise(board.lastLiberty(head), own ? ESCAPE : CAPTURE);
            } else if (!own && board.libertyCount(head) == 2 && (target == EVERY_CHAIN || target == head)) {
                board.liberties(head, liberties, 0);
                raise(liberties[0], ATARI);
                raise(liberties[1], ATARI);
            }
        }
    }

    private void raise(int point, int level) {
        urgency[point] = Math.max(urgency[point], level);
    }
}
