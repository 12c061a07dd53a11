package org.goreferee.life.dead;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Marks out the part of a board in which playouts decide the fate of some chains. */
final class Zones {
    private static final int FEW_LIBERTIES = 3;

    private final ChainBoard board;
    private final Grid grid;
    private final byte[] settled;

    /** @param settled the owner of each point that is out of play */
    Zones(ChainBoard board, byte[] settled) {
        this.board = board;
        grid = board.grid();
        this.settled = settled;
    }

    /**
     * All that some chains reach without crossing safe stones.
     *
     * @param isShaky whether a stone is anything less than safely alive
     */
    PointSet around(int[] chains, IntPredicate isShaky) {
        PointSet zone = new PointSet(grid);
        Arrays.stream(chains).forEach(chain -> zone.addChain(board, chain));
        IntPredicate isInPlay = point -> board.at(point) != ChainBoard.EDGE
                && settled[point] == ChainBoard.EMPTY
                && (board.at(point) == ChainBoard.EMPTY || isShaky.test(point));
        zone.flood(isInPlay);
        addWeakWalls(zone);
        zone.flood(isInPlay);
        return zone;
    }

    /** Safe stones can still be captured if they are short of liberties, or have none outside the zone. */
    private void addWeakWalls(PointSet zone) {
        int[] liberties = new int[grid.length()];
        PointSet seen = new PointSet(grid);
        for (int point : zone.toArray()) {
            for (int side = 0; side < 4; side++) {
                int wall = point + grid.step(side);
                if (!ChainBoard.isStone(board.at(wall))
                        || zone.contains(wall)
                        || settled[wall] != ChainBoard.EMPTY
                        || !seen.add(board.chain(wall))) {
                    continue;
                }
                int count = board.liberties(wall, liberties, 0);
                if (count <= FEW_LIBERTIES || Arrays.stream(liberties, 0, count).allMatch(zone::contains)) {
                    zone.addChain(board, wall);
                    Arrays.stream(liberties, 0, count)
                            .filter(liberty -> settled[liberty] == ChainBoard.EMPTY)
                            .forEach(zone::add);
                }
            }
        }
    }
}
