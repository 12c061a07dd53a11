package org.goreferee.life;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
import org.goreferee.life.shape.Regions.Region;

/** Finds the areas whose borders are not closed yet. */
public final class OpenAreas {
    private static final int FAR = 999;
    // Territory is really closed only if its wall is not tiny beside it and no point is this far from a stone.
    private static final int POINTS_PER_WALL_STONE = 5;
    private static final int TOO_DEEP = 7;

    private static final int UNFINISHED_PERCENT = 25;

    private final ChainBoard living;
    private final Grid grid;
    private final int[][] distances = new int[3][];
    private final PointSet open;
    private int openRegions;

    /** @param living a board from which the dead stones have been lifted */
    public OpenAreas(ChainBoard living) {
        this.living = living;
        grid = living.grid();
        distances[ChainBoard.BLACK] = distancesFrom(ChainBoard.BLACK);
        distances[ChainBoard.WHITE] = distancesFrom(ChainBoard.WHITE);
        open = new PointSet(grid);
        for (Region region : new Regions(living).all()) {
            if (region.owner() == ChainBoard.EMPTY ? holdsPointsToGain(region) : isTooWide(region)) {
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
        int[] enemy = distances[ChainBoard.other(owner)];
        if (enemy[point] != 2) {
            return enemy[point] > 2;
        }
        return Eyes.emptyNeighbours(living, point) == 1 && !Eyes.isFalse(living, point, corner -> enemy[corner] <= 1);
    }

    private boolean isTooWide(Region region) {
        int wall = 0;
        int depth = 0;
        for (int point : region.points()) {
            wall += distances[region.owner()][point] == 1 ? 1 : 0;
            depth = Math.max(depth, distances[region.owner()][point]);
        }
        return depth >= TOO_DEEP || region.points().length > POINTS_PER_WALL_STONE * wall;
    }

    /** Steps over empty points to the nearest stone of a colour. */
    private int[] distancesFrom(int color) {
        int[] distance = new int[grid.length()];
        Arrays.fill(distance, FAR);
        PointSet reached = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (living.at(point) == color) {
                distance[point] = 0;
                reached.add(point);
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            for (int side = 0; side < 4; side++) {
                int beside = reached.get(i) + grid.step(side);
                if (living.at(beside) == ChainBoard.EMPTY && reached.add(beside)) {
                    distance[beside] = distance[reached.get(i)] + 1;
                }
            }
        }
        return distance;
    }
}
