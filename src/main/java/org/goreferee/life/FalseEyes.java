package org.goreferee.life;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * Finds the surrounded points that their owner must fill to connect, even if the owner gets every dame. What a move on
 * a dame can mend is not a false eye.
 */
public final class FalseEyes {
    private FalseEyes() {}

    public static PointSet of(Settlement settlement) {
        PointSet filled = new PointSet(settlement.living().grid());
        find(settlement, ChainBoard.BLACK, filled);
        find(settlement, ChainBoard.WHITE, filled);
        return filled;
    }

    private static void find(Settlement settlement, int owner, PointSet filled) {
        ChainBoard board = settlement.living().copy();
        Grid grid = board.grid();
        Shapes shapes = new Shapes(board);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) == ChainBoard.EMPTY && settlement.owner(index) == ChainBoard.EMPTY) {
                board.set(index, owner);
            }
        }
        int before;
        do {
            before = filled.size();
            for (int index = grid.first(); index < grid.end(); index++) {
                if (board.at(index) == owner && board.libertyCount(index) == 1) {
                    int liberty = board.lastLiberty(index);
                    if (!settlement.isInSeki(liberty)
                            && shapes.sizeAfter(liberty, owner) > board.chainSize(index) + 1) {
                        board.set(liberty, owner);
                        filled.add(liberty);
                    }
                }
            }
        } while (filled.size() > before);
    }
}
