package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * A small territory on a board whose dame are filled, with the chains around it that are short of liberties.
 *
 * @param zone where play may go
 * @param walls the owner's stones there that touch the enemy
 */
record Site(int owner, PointSet zone, int[] walls, int[] territory) {
    private static final int WEAK = 5;
    private static final int WEAK_ENEMY = 2;
    // A larger territory has room to absorb any invasion that a run of ataris does not show.
    private static final int LARGEST_TERRITORY = 24;

    static List<Site> of(Guard guard, int owner) {
        Grid grid = guard.grid();
        guard.frontier().measure();
        List<Site> sites = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (isWall(guard, stone, owner) && guard.board().libertyCount(stone) <= WEAK && !seen.contains(stone)) {
                Site site = around(guard, stone);
                Arrays.stream(site.walls()).forEach(seen::add);
                if (site.territory().length > 1 && site.territory().length <= LARGEST_TERRITORY) {
                    sites.add(site);
                }
            }
        }
        return sites;
    }

    /** Whether a playout ended with a wall lost, or with an invader that the owner could not take. */
    boolean hasFallen(Playout playout) {
        for (int stone : walls) {
            if (!playout.keeps(stone)) {
                return true;
            }
        }
        for (int index : territory) {
            if (playout.board().at(index) == ChainBoard.other(owner)) {
                return true;
            }
        }
        return false;
    }

    private static Site around(Guard guard, int wall) {
        ChainBoard board = guard.board();
        int owner = board.at(wall);
        PointSet zone = new PointSet(guard.grid());
        zone.add(wall);
        zone.flood(index -> guard.frontier().owner(index) == owner
                || (guard.living(index) == owner && board.libertyCount(index) <= WEAK));
        int[] points = zone.toArray();
        addWeakEnemies(guard, points, ChainBoard.other(owner), zone);
        return new Site(
                owner,
                zone,
                Arrays.stream(points)
                        .filter(index -> isWall(guard, index, owner))
                        .toArray(),
                Arrays.stream(points)
                        .filter(index -> guard.frontier().owner(index) == owner)
                        .toArray());
    }

    /** The owner may answer by capturing one of these, so they and their liberties are in play. */
    private static void addWeakEnemies(Guard guard, int[] points, int enemy, PointSet zone) {
        ChainBoard board = guard.board();
        int[] liberties = new int[WEAK_ENEMY];
        int[] sides = guard.grid().sides();
        for (int index : points) {
            for (int side : sides) {
                int beside = index + side;
                if (guard.living(beside) == enemy && board.libertyCount(beside) <= WEAK_ENEMY) {
                    zone.addChain(board, beside);
                    Arrays.stream(liberties, 0, board.liberties(beside, liberties, 0))
                            .forEach(zone::add);
                }
            }
        }
    }

    private static boolean isWall(Guard guard, int index, int owner) {
        return guard.living(index) == owner && guard.frontier().touchesLiving(index, ChainBoard.other(owner));
    }
}
