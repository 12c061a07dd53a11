package org.goreferee.life;

import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

/** The kos left on a board when play stops. */
public final class Kos {
    private Kos() {}

    /**
     * A professional record stops once the last ko is decided, and nearly always with the winner's stone in it. So a ko
     * stone between living chains stays, and its owner pays for the connection.
     */
    public static void leaveToTheirOwners(ChainBoard board, ChainStatuses statuses) {
        Grid grid = board.grid();
        Shapes shapes = new Shapes(board);
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (isKoStone(board, shapes, stone) && standsAmongLiving(board, statuses, stone)) {
                statuses.decide(stone, false, Reason.WINS_LAST_KO);
                statuses.doubt(stone, false);
            }
        }
    }

    /** The living stones outside a seki that can be taken as a ko, and the points where they would be. */
    public static PointSet open(SekiAnalysis sekis) {
        ChainBoard board = sekis.board();
        ChainBoard living = sekis.living();
        Grid grid = board.grid();
        Shapes shapes = new Shapes(board);
        PointSet kos = new PointSet(grid);
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (isKoStone(board, shapes, stone)
                    && living.at(stone) != ChainBoard.EMPTY
                    && living.libertyCount(stone) == 1
                    && !sekis.isInSeki(stone)) {
                kos.add(stone);
                kos.add(board.lastLiberty(stone));
            }
        }
        return kos;
    }

    private static boolean isKoStone(ChainBoard board, Shapes shapes, int stone) {
        if (!ChainBoard.isStone(board.at(stone)) || board.chainSize(stone) > 1 || board.libertyCount(stone) != 1) {
            return false;
        }
        int mouth = board.lastLiberty(stone);
        int taker = ChainBoard.other(board.at(stone));
        return shapes.libertiesAfter(mouth, taker) == 0
                && shapes.sizeAfter(mouth, taker) == 1
                && shapes.captures(mouth, taker) == 1;
    }

    private static boolean standsAmongLiving(ChainBoard board, ChainStatuses statuses, int stone) {
        int mouth = board.lastLiberty(stone);
        for (int side : board.grid().sides()) {
            if (isDeadStone(board, statuses, stone + side)
                    || (mouth + side != stone && isDeadStone(board, statuses, mouth + side))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDeadStone(ChainBoard board, ChainStatuses statuses, int point) {
        return ChainBoard.isStone(board.at(point)) && statuses.isDead(point);
    }
}
