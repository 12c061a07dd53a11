package org.goreferee.life.shape;

import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Estimates how many eyes an enclosed area gives the stones around it. */
public final class Eyes {
    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final PointSet space;
    private final PointSet part;

    /**
     * @param board the position with its dead stones
     * @param living the same without them
     */
    public Eyes(ChainBoard board, ChainBoard living) {
        this.board = board;
        this.living = living;
        grid = board.grid();
        space = new PointSet(grid);
        part = new PointSet(grid);
    }

    /** An eye is false if the enemy holds two of its diagonal points, or one at the edge of the board. */
    public static boolean isFalse(ChainBoard board, int point, IntPredicate enemyHolds) {
        Grid grid = board.grid();
        int held = 0;
        int onEdge = 0;
        for (int side = 0; side < 4; side++) {
            int corner = point + grid.step(side) + grid.step((side + 1) % 4);
            held += enemyHolds.test(corner) ? 1 : 0;
            onEdge |= board.at(corner) == ChainBoard.EDGE ? 1 : 0;
        }
        return held + onEdge >= 2;
    }

    public static int emptyNeighbours(ChainBoard board, int point) {
        int count = 0;
        for (int side = 0; side < 4; side++) {
            count += board.at(point + board.grid().step(side)) == ChainBoard.EMPTY ? 1 : 0;
        }
        return count;
    }

    /** How many eyes an area gives its owner, who may play first. The answer 2 stands for two or more. */
    public int count(int[] area, int owner) {
        space.clear();
        boolean holdsStones = false;
        for (int point : area) {
            if (!isFalseEnd(point, owner)) {
                space.add(point);
                holdsStones |= board.at(point) != ChainBoard.EMPTY;
            }
        }
        if (space.size() <= 2 || space.size() > Shapes.MAX_NAKADE_SIZE) {
            return space.size() <= 2 ? Math.min(space.size(), 1) : 2;
        }
        for (int i = 0; i < space.size(); i++) {
            if (board.at(space.get(i)) == ChainBoard.EMPTY && divides(i)) {
                return 2;
            }
        }
        return holdsStones || space.size() == 4 ? 1 : 2;
    }

    /** A point at the end of an eye space whose corners the enemy holds. */
    private boolean isFalseEnd(int point, int owner) {
        return emptyNeighbours(living, point) <= 1
                && isFalse(living, point, corner -> living.at(corner) == ChainBoard.other(owner));
    }

    private boolean divides(int place) {
        int cut = space.get(place);
        part.clear();
        part.add(space.get(place == 0 ? 1 : 0));
        part.flood(point -> point != cut && space.contains(point));
        return part.size() < space.size() - 1;
    }
}
