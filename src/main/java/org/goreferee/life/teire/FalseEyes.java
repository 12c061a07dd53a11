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
        for (int point = grid.first(); point < grid.end(); point++) {
            if (board.at(point) == ChainBoard.EMPTY && sekis.owner(point) == ChainBoard.EMPTY) {
                board.set(point, owner);
            }
        }
        int before;
        do {
            before = filled.size();
            for (int point = grid.first(); point < grid.end(); point++) {
                if (board.at(point) == owner && board.libertyCount(point) == 1) {
                    int liberty = board.lastLiberty(point);
                    if (!sekis.isInSeki(liberty) && shapes.sizeAfter(liberty, owner) > board.chainSize(point) + 1) {
                        board.set(liberty, owner);
                        filled.add(liberty);
                    }
                }
            }
        } while (filled.size() > before);
    }
}
