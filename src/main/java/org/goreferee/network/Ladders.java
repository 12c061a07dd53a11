package org.goreferee.network;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Reads whether chains can be captured by one atari after another. A ko is no escape, and an unread ladder is one. */
final class Ladders {
    private static final int MAX_MOVES_PER_LADDER = 240;

    private final ChainBoard board;
    private final Grid grid;
    private int movesLeft;

    Ladders(ChainBoard position) {
        board = position.copy();
        grid = board.grid();
    }

    /** The board that is read. A caller may try a move on it, and must then take it back. */
    ChainBoard board() {
        return board;
    }

    /** Whether a chain in atari is lost although its owner moves first, or one with two liberties if not. */
    boolean captures(int stone) {
        movesLeft = MAX_MOVES_PER_LADDER;
        return switch (board.libertyCount(stone)) {
            case 1 -> !escapes(stone);
            case 2 -> isCaught(stone);
            default -> false;
        };
    }

    private boolean isCaught(int stone) {
        int[] liberties = new int[2];
        board.liberties(stone, liberties, 0);
        return atariCatches(stone, liberties[0]) || atariCatches(stone, liberties[1]);
    }

    private boolean atariCatches(int stone, int move) {
        int attacker = ChainBoard.other(board.at(stone));
        if (movesLeft-- <= 0 || board.isSuicide(move, attacker)) {
            return false;
        }
        int mark = board.mark();
        board.play(move, attacker);
        boolean catches = board.libertyCount(stone) == 1 && !escapes(stone);
        board.rollBack(mark);
        return catches;
    }

    private boolean escapes(int stone) {
        for (int move : escapingMoves(stone)) {
            if (movesLeft-- <= 0 || moveEscapes(stone, move)) {
                return true;
            }
        }
        return false;
    }

    private boolean moveEscapes(int stone, int move) {
        if (board.isSuicide(move, board.at(stone))) {
            return false;
        }
        int mark = board.mark();
        board.play(move, board.at(stone));
        int liberties = board.libertyCount(stone);
        boolean escapes = liberties > 2 || (liberties == 2 && !isCaught(stone));
        board.rollBack(mark);
        return escapes;
    }

    /** Captures of the chains around one in atari, and then its last liberty. */
    private int[] escapingMoves(int stone) {
        int attacker = ChainBoard.other(board.at(stone));
        PointSet moves = new PointSet(grid);
        int at = stone;
        do {
            for (int side = 0; side < 4; side++) {
                int beside = at + grid.step(side);
                if (board.at(beside) == attacker && board.libertyCount(beside) == 1) {
                    moves.add(board.lastLiberty(beside));
                }
            }
            at = board.nextStone(at);
        } while (at != stone);
        moves.add(board.lastLiberty(stone));
        return moves.toArray();
    }
}
