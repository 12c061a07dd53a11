package org.goreferee.life;

import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.shape.Distances;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
import org.goreferee.life.shape.Regions.Region;

/** Finds the areas whose borders are not closed yet. */
public final class OpenAreas {
    // Territory is really closed only if its wall is not tiny beside it and no point is this far from a stone.
    private static final int POINTS_PER_WALL_STONE = 5;
    private static final int TOO_DEEP = 7;

    private static final int UNFINISHED_PERCENT = 25;

    private final ChainBoard living;
    private final Distances[] distances = new Distances[ChainBoard.WHITE + 1];
    private final PointSet open;
    private int openRegions;

    /** @param living a board from which the dead stones have been lifted */
    public OpenAreas(ChainBoard living) {
        this.living = living;
        distances[ChainBoard.BLACK] = distancesFrom(ChainBoard.BLACK);
        distances[ChainBoard.WHITE] = distancesFrom(ChainBoard.WHITE);
        open = new PointSet(living.grid());
        List<Region> regions = new Regions(living).all();
        for (Region region : regions) {
            if (region.owner() == ChainBoard.EMPTY
                    ? holdsPointsToGain(region)
                    : isTooWide(region) || hasNoWalls(region, regions)) {
                openRegions++;
                Arrays.stream(region.points()).forEach(open::add);
            }
        }
    }

    public PointSet points() {
        return open;
    }

    /** Whether so much is open that the players cannot have meant the board to be counted as it stands. */
    public boolean isUnfinished() {
        boolean oneOversight =
                openRegions == 1 && 2 * open.size() < living.size().area();
        return !oneOversight
                && 100 * open.size() > UNFINISHED_PERCENT * living.size().area();
    }

    private boolean holdsPointsToGain(Region region) {
        for (int point : region.points()) {
            if (couldBecomeTerritory(point, ChainBoard.BLACK) || couldBecomeTerritory(point, ChainBoard.WHITE)) {
                return true;
            }
        }
        return false;
    }

    /** Whether one stone would shut the enemy out of this point and leave it a real eye. */
    private boolean couldBecomeTerritory(int point, int owner) {
        Distances enemy = distances[ChainBoard.other(owner)];
        if (enemy.to(point) != 2) {
            return enemy.to(point) > 2;
        }
        return Eyes.emptyNeighbours(living, point) == 1
                && !Eyes.isFalse(living, point, corner -> enemy.to(corner) <= 1);
    }

    /** One colour may be alone on the board only because the other was lifted. An area that reaches every edge is not its territory yet. */
    private boolean hasNoWalls(Region region, List<Region> all) {
        return all.stream().allMatch(other -> other.owner() == region.owner())
                && Arrays.stream(living.grid().sides())
                        .allMatch(side -> Arrays.stream(region.points())
                                .anyMatch(point -> living.at(point + side) == ChainBoard.EDGE));
    }

    private boolean isTooWide(Region region) {
        int wall = 0;
        int depth = 0;
        for (int point : region.points()) {
            wall += distances[region.owner()].to(point) == 1 ? 1 : 0;
            depth = Math.max(depth, distances[region.owner()].to(point));
        }
        return depth >= TOO_DEEP || region.points().length > POINTS_PER_WALL_STONE * wall;
    }

    private Distances distancesFrom(int color) {
        return new Distances(
                living.grid(),
                point -> living.at(point) == color,
                point -> living.at(point) == ChainBoard.EMPTY,
                TOO_DEEP);
    }
}
