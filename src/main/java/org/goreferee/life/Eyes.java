package org.goreferee.life;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Estimates how many eyes an enclosed area gives the stones around it. */
final class Eyes {
    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final PointSet space;
    private final PointSet part;

    /**
     * @param board the position with its dead stones
     * @param living the same without them
     */
    Eyes(ChainBoard board, ChainBoard living) {
        this.board = board;
        this.living = living;
        grid = board.grid();
        space = new PointSet(grid);
        part = new PointSet(grid);
    }

    /** 0, 1, or 2 for two or more, if the owner may play first. */
    int count(int[] area, int owner) {
        space.clear();
        boolean holdsStones = false;
        for (int index : area) {
            if (!isFalse(index, owner)) {
                space.add(index);
                holdsStones |= board.at(index) != ChainBoard.EMPTY;
            }
        }
        if (space.size() <= 2 || space.size() > Shapes.LARGEST_NAKADE) {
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
    private boolean isFalse(int index, int owner) {
        int ways = 0;
        int flaws = 0;
        int onEdge = 0;
        for (int side = 0; side < 4; side++) {
            int corner = living.at(index + grid.step(side) + grid.step((side + 1) % 4));
            ways += living.at(index + grid.step(side)) == ChainBoard.EMPTY ? 1 : 0;
            flaws += corner == ChainBoard.other(owner) ? 1 : 0;
            onEdge |= corner == ChainBoard.EDGE ? 1 : 0;
        }
        return ways <= 1 && flaws + onEdge >= 2;
    }

    private boolean divides(int place) {
        int cut = space.get(place);
        part.clear();
        part.add(space.get(place == 0 ? 1 : 0));
        part.flood(index -> index != cut && space.contains(index));
        return part.size() < space.size() - 1;
    }
}
