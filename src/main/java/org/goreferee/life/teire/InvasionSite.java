package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.shape.PointSet;

/**
 * A small territory on a board whose dame are filled, with the chains around it that are short of liberties.
 *
 * @param zone where play may go
 * @param walls the owner's stones there that touch the enemy
 */
record InvasionSite(int owner, PointSet zone, int[] walls, int[] territory) {
    private static final int WEAK = 5;
    private static final int WEAK_ENEMY = 2;
    // Larger territories are not searched. They have so much room that an invasion works only by a run of ataris, which
    // reading finds.
    private static final int MAX_TERRITORY_SIZE = 40;

    static List<InvasionSite> of(EndgameBoard endgame, int owner) {
        Grid grid = endgame.grid();
        endgame.contestedPoints().measure();
        List<InvasionSite> sites = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        for (int stone = grid.first(); stone < grid.end(); stone++) {
            if (isWall(endgame, stone, owner) && endgame.board().libertyCount(stone) <= WEAK && !seen.contains(stone)) {
                InvasionSite site = around(endgame, stone);
                Arrays.stream(site.walls()).forEach(seen::add);
                if (site.territory().length > 1 && site.territory().length <= MAX_TERRITORY_SIZE) {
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
        for (int point : territory) {
            if (playout.board().at(point) == ChainBoard.other(owner)) {
                return true;
            }
        }
        return false;
    }

    private static InvasionSite around(EndgameBoard endgame, int wall) {
        ChainBoard board = endgame.board();
        int owner = board.at(wall);
        PointSet zone = new PointSet(endgame.grid());
        zone.add(wall);
        zone.flood(point -> endgame.contestedPoints().owner(point) == owner
                || (endgame.living(point) == owner && board.libertyCount(point) <= WEAK));
        int[] points = zone.toArray();
        addWeakEnemies(endgame, points, ChainBoard.other(owner), zone);
        return new InvasionSite(
                owner,
                zone,
                Arrays.stream(points)
                        .filter(point -> isWall(endgame, point, owner))
                        .toArray(),
                Arrays.stream(points)
                        .filter(point -> endgame.contestedPoints().owner(point) == owner)
                        .toArray());
    }

    /** The owner may answer by capturing one of these, so they and their liberties are in play. */
    private static void addWeakEnemies(EndgameBoard endgame, int[] points, int enemy, PointSet zone) {
        ChainBoard board = endgame.board();
        int[] liberties = new int[WEAK_ENEMY];
        int[] sides = endgame.grid().sides();
        for (int point : points) {
            for (int side : sides) {
                int beside = point + side;
                if (endgame.living(beside) == enemy && board.libertyCount(beside) <= WEAK_ENEMY) {
                    zone.addChain(board, beside);
                    Arrays.stream(liberties, 0, board.liberties(beside, liberties, 0))
                            .forEach(zone::add);
                }
            }
        }
    }

    private static boolean isWall(EndgameBoard endgame, int point, int owner) {
        return endgame.living(point) == owner
                && endgame.contestedPoints().touchesLiving(point, ChainBoard.other(owner));
    }
}
