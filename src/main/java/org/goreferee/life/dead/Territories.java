package org.goreferee.life.dead;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Finds the territories that need no playout: large, well walled, and with no more than a stray stone or two inside. */
final class Territories {
    private static final int FEWEST_POINTS = 10;
    private static final int POINTS_PER_STRAY = 3;
    private static final int MAX_STRAYS = 2;
    private static final int MAX_POINTS_PER_WALL_STONE = 4;
    private static final int WEAK_WALL_LIBERTIES = 2;

    private Territories() {}

    /** Adds their points to those whose owner is proved. */
    static byte[] settledOwners(ChainBoard board, byte[] proved) {
        byte[] owners = proved.clone();
        settle(board, ChainBoard.BLACK, owners);
        settle(board, ChainBoard.WHITE, owners);
        return owners;
    }

    private static void settle(ChainBoard board, int owner, byte[] owners) {
        Grid grid = board.grid();
        PointSet seen = new PointSet(grid);
        PointSet area = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (board.at(start) == ChainBoard.EMPTY && !seen.contains(start)) {
                area.clear();
                area.add(start);
                area.flood(point -> board.at(point) != owner && board.at(point) != ChainBoard.EDGE);
                seen.addAll(area);
                if (area.size() >= FEWEST_POINTS && isSettled(board, area, owner)) {
                    for (int point : area.toArray()) {
                        owners[point] = (byte) owner;
                    }
                }
            }
        }
    }

    private static boolean isSettled(ChainBoard board, PointSet area, int owner) {
        PointSet wall = new PointSet(board.grid());
        int strays = 0;
        boolean isWeak = false;
        for (int i = 0; i < area.size() && strays <= MAX_STRAYS; i++) {
            strays += board.at(area.get(i)) == ChainBoard.EMPTY ? 0 : 1;
            for (int side = 0; side < 4; side++) {
                int beside = area.get(i) + board.grid().step(side);
                if (board.at(beside) == owner) {
                    wall.add(beside);
                    isWeak |= board.at(area.get(i)) != ChainBoard.EMPTY
                            && board.libertyCount(beside) <= WEAK_WALL_LIBERTIES;
                }
            }
        }
        return strays == 0
                || (strays <= MAX_STRAYS
                        && !isWeak
                        && area.size() >= FEWEST_POINTS + POINTS_PER_STRAY * strays
                        && area.size() <= MAX_POINTS_PER_WALL_STONE * wall.size());
    }
}
