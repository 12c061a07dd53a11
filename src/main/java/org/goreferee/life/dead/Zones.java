package org.goreferee.life.dead;

import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;

/** Marks out the part of a board in which the fate of a chain is decided. */
final class Zones {
    private static final int FEW_LIBERTIES = 3;
    private static final int MAX_INNER_SPACE_SIZE = 8;

    private final ChainBoard board;
    private final Grid grid;
    private final byte[] proved;
    private final IntPredicate isShaky;

    /** @param isShaky whether a stone is anything less than safely alive */
    Zones(ChainBoard board, byte[] proved, IntPredicate isShaky) {
        this.board = board;
        this.proved = proved;
        this.isShaky = isShaky;
        grid = board.grid();
    }

    /** All that a chain reaches without crossing safe stones. */
    PointSet around(int chain) {
        PointSet zone = new PointSet(grid);
        zone.addChain(board, chain);
        zone.flood(this::isInPlay);
        addWeakWalls(zone);
        return zone;
    }

    /** The same, but of a wide empty area only the liberties of the chain's colour, which also go into {@code outside}. */
    PointSet closeAround(int chain, PointSet outside) {
        PointSet wide = new PointSet(grid);
        for (Regions.Region region : new Regions(board).all()) {
            for (int i = 0; i < region.points().length && region.points().length > MAX_INNER_SPACE_SIZE; i++) {
                wide.add(region.points()[i]);
            }
        }
        PointSet zone = new PointSet(grid);
        zone.addChain(board, chain);
        zone.flood(point -> isInPlay(point) && !wide.contains(point));
        for (int point : zone.toArray()) {
            for (int side = 0; side < 4 && board.at(point) == board.at(chain); side++) {
                if (wide.contains(point + grid.step(side))) {
                    outside.add(point + grid.step(side));
                }
            }
        }
        addWeakWalls(zone);
        zone.addAll(outside);
        return zone;
    }

    int emptyPoints(PointSet zone) {
        int count = 0;
        for (int i = 0; i < zone.size(); i++) {
            count += board.at(zone.get(i)) == ChainBoard.EMPTY ? 1 : 0;
        }
        return count;
    }

    private boolean isInPlay(int point) {
        return board.at(point) != ChainBoard.EDGE
                && proved[point] == ChainBoard.EMPTY
                && (board.at(point) == ChainBoard.EMPTY || isShaky.test(point));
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
                        || proved[wall] != ChainBoard.EMPTY
                        || !seen.add(board.chain(wall))) {
                    continue;
                }
                int count = board.liberties(wall, liberties, 0);
                if (count <= FEW_LIBERTIES
                        || java.util.Arrays.stream(liberties, 0, count).allMatch(zone::contains)) {
                    zone.addChain(board, wall);
                    java.util.Arrays.stream(liberties, 0, count).forEach(zone::add);
                }
            }
        }
    }
}
