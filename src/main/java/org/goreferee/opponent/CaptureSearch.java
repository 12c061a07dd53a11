package org.goreferee.opponent;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * Alpha-beta search for the capture games, deepened until its nodes are spent. A forced answer to an atari costs no
 * depth, and ataris are followed past the horizon, so ladders are read to their end.
 */
final class CaptureSearch {
    private static final int MAX_NODES = 40_000;
    private static final int MAX_DEPTH = 12;
    /** Longer than a ladder across a 9x9 board. */
    private static final int MAX_PLY = 48;

    /** A win is worth this, less the moves that it takes. */
    private static final int WIN = 100_000;

    /** A captured stone, on the scale of {@link ShapeValue}. */
    private static final int STONE_VALUE = 60;

    /** More stones than one line of the search can capture. It keeps every estimate far below a win. */
    private static final int OUT_OF_REACH = 200;

    private final ChainBoard board;
    private final Grid grid;
    private final ShapeValue shapeValue;
    private final MoveOrder moveOrder;
    /** By colour, the stones that it must still capture to win. */
    private final int[] stonesToWin = new int[ChainBoard.WHITE + 1];

    private int nodes;

    CaptureSearch(ChainBoard board, int blackNeeds, int whiteNeeds) {
        this.board = board;
        grid = board.grid();
        shapeValue = new ShapeValue(board);
        moveOrder = new MoveOrder(board);
        stonesToWin[ChainBoard.BLACK] = Math.min(blackNeeds, OUT_OF_REACH);
        stonesToWin[ChainBoard.WHITE] = Math.min(whiteNeeds, OUT_OF_REACH);
    }

    /** The best of these moves; among equals, the earliest. */
    int bestMove(int color, int[] legalMoves) {
        int[] moves = legalMoves.clone();
        for (int depth = 1; depth <= MAX_DEPTH && !isSpent(); depth++) {
            int best = -WIN;
            for (int i = 0; i < moves.length; i++) {
                int value = valueOfMove(moves[i], color, depth - 1, 0, best, WIN);
                // A search that was cut short proves nothing. The best move so far stands first.
                if (isSpent()) {
                    break;
                }
                if (value > best) {
                    best = value;
                    moveToFront(moves, i);
                }
            }
            if (Math.abs(best) > WIN - 2 * MAX_PLY) {
                break;
            }
        }
        return moves[0];
    }

    private int valueOfMove(int move, int color, int depth, int ply, int alpha, int beta) {
        nodes++;
        int mark = board.mark();
        int captured = board.play(move, color);
        int ko = board.koAfter(move);
        stonesToWin[color] -= captured;
        int value = stonesToWin[color] <= 0
                ? WIN - ply
                : -valueOfPosition(ChainBoard.other(color), move, ko, depth, ply + 1, -beta, -alpha);
        stonesToWin[color] += captured;
        board.rollBack(mark);
        return value;
    }

    /** The value for the colour to move. The recursion is at most {@link #MAX_PLY} deep. */
    private int valueOfPosition(int color, int lastMove, int ko, int depth, int ply, int alpha, int beta) {
        if (ply == MAX_PLY || isSpent()) {
            return estimate(color);
        }
        int inAtari = largestChainInAtari(color);
        boolean forced = inAtari >= stonesToWin[ChainBoard.other(color)];
        // Without a move that helps, the player loses: by capture, or for lack of a legal move.
        int best = -(WIN - ply - 1);
        int[] moves;
        if (forced) {
            moves = moveOrder.capturesAndEscapes(color);
        } else if (depth > 0) {
            moves = moveOrder.all(color);
        } else {
            best = estimate(color) - STONE_VALUE * inAtari;
            moves = depth == 0 ? moveOrder.forcing(color) : moveOrder.pursuing(color, lastMove);
        }
        for (int i = 0; i < moves.length && best < beta; i++) {
            if (moves[i] != ko) {
                int depthLeft = forced && depth > 0 ? depth : depth - 1;
                best = Math.max(best, valueOfMove(moves[i], color, depthLeft, ply, Math.max(alpha, best), beta));
                if (best >= beta) {
                    moveOrder.recordRefutation(moves[i], color, depth);
                }
            }
        }
        return best;
    }

    private int estimate(int color) {
        return STONE_VALUE * (stonesToWin[ChainBoard.other(color)] - stonesToWin[color]) + shapeValue.of(color);
    }

    private int largestChainInAtari(int color) {
        int largest = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) == color && board.libertyCount(point) == 1) {
                largest = Math.max(largest, board.chainSize(point));
            }
        }
        return largest;
    }

    private boolean isSpent() {
        return nodes >= MAX_NODES;
    }

    private static void moveToFront(int[] moves, int index) {
        int move = moves[index];
        System.arraycopy(moves, 0, moves, 1, index);
        moves[0] = move;
    }
}
