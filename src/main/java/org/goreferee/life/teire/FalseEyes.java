package org.goreferee.life.teire;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

/**
 * Finds the surrounded points that their owner must fill to connect, even if the owner gets every dame. What a move on
 * a dame can mend is not a false eye.
 */
public final class FalseEyes {
    private FalseEyes() {}

    public static PointSet of(SekiAnalysis sekis) {
        PointSet filled = new PointSet(sekis.living().grid());
        find(sekis, ChainBoard.BLACK, filled);
        find(sekis, ChainBoard.WHITE, filled);
        return filled;
    }

    private static void find(SekiAnalysis sekis, int owner, PointSet filled) {
        ChainBoard board = sekis.living().copy();
        Grid grid = board.grid();
        Shapes shapes = new Shapes(board);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) == ChainBoard.EMPTY && sekis.owner(index) == ChainBoard.EMPTY) {
                board.set(index, owner);
            }
        }
        int before;
        do {
            before = filled.size();
            for (int index = grid.first(); index < grid.end(); index++) {
                if (board.at(index) == owner && board.libertyCount(index) == 1) {
                    int liberty = board.lastLiberty(index);
                    if (!sekis.isInSeki(liberty) && shapes.sizeAfter(liberty, owner) > board.chainSize(index) + 1) {
                        board.set(liberty, owner);
                        filled.add(liberty);
                    }
                }
            }
        } while (filled.size() > before);
    }
}
