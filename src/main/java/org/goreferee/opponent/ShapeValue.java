package org.goreferee.opponent;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Regions;

/**
 * Judges a quiet position of a capture game. Room is good, since it gives liberties now and moves to spare at the end;
 * many chains, and chains short of liberties, are bad.
 */
final class ShapeValue {
    private static final int LIBERTY = 2;
    private static final int POINT_BESIDE_A_LIBERTY = 1;

    /** What a chain costs, by its liberties. The last entry holds for all with more. */
    private static final int[] CHAIN_COST = {0, 16, 12, 6, 3};

    private final ChainBoard board;
    private final Grid grid;
    private final int[] sides;
    /** For each point, the colours that have it as a liberty, as bits: {@code BLACK | WHITE} is both. */
    private final int[] libertyOf;

    ShapeValue(ChainBoard board) {
        this.board = board;
        grid = board.grid();
        sides = grid.sides();
        libertyOf = new int[grid.length()];
    }

    /** How much better this colour stands than the other. */
    int of(int color) {
        findLiberties();
        int value = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            int cell = board.at(point);
            if (cell == ChainBoard.EMPTY) {
                value += libertyOf[point] != 0
                        ? LIBERTY * sign(libertyOf[point], color)
                        : POINT_BESIDE_A_LIBERTY * sign(colorsWithALibertyBeside(point), color);
            } else if (cell != ChainBoard.EDGE && board.chain(point) == point) {
                value -= CHAIN_COST[Math.min(board.libertyCount(point), CHAIN_COST.length - 1)] * sign(cell, color);
            }
        }
        return value;
    }

    private void findLiberties() {
        for (int point = grid.first(); point < grid.end(); point++) {
            libertyOf[point] = board.at(point) == ChainBoard.EMPTY ? Regions.colorsBeside(board, point) : 0;
        }
    }

    private int colorsWithALibertyBeside(int point) {
        int colors = 0;
        for (int side : sides) {
            colors |= libertyOf[point + side];
        }
        return colors;
    }

    /** 1 if a set of colours is this colour alone, -1 if it is the other alone, and otherwise 0. */
    private static int sign(int colors, int color) {
        return (colors == color ? 1 : 0) - (colors == ChainBoard.other(color) ? 1 : 0);
    }
}
