package org.goreferee.network;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Distances;

/** Divides a board into chains, into groups, and into spheres of influence: each a looser bond than the last. */
final class Pools {
    private final ChainBoard board;
    private final Grid grid;
    private final int[] points;
    private final Distances fromBlack;
    private final Distances fromWhite;

    /** A forest in which the points of one set have one root. */
    private final int[] parents;

    private final Pool chains;
    private final Pool groups;
    private final Pool spheres;

    Pools(ChainBoard board) {
        this.board = board;
        grid = board.grid();
        points = new int[board.size().area()];
        parents = new int[grid.length()];
        for (int place = 0; place < points.length; place++) {
            int point = grid.index(place % grid.width(), place / grid.width());
            points[place] = point;
            parents[point] = board.at(point) == ChainBoard.EMPTY ? point : board.chain(point);
        }
        fromBlack = measureFrom(ChainBoard.BLACK);
        fromWhite = measureFrom(ChainBoard.WHITE);
        chains = currentSets();
        joinGroups();
        groups = currentSets();
        joinSpheres();
        spheres = currentSets();
    }

    /** The board index of each point, in reading order. */
    int[] points() {
        return points;
    }

    Distances distancesFrom(int color) {
        return color == ChainBoard.BLACK ? fromBlack : fromWhite;
    }

    /** Each empty point is a set of its own. */
    Pool chains() {
        return chains;
    }

    /** Chains that are linked by an uncut diagonal or by a liberty that no enemy touches, with those liberties. */
    Pool groups() {
        return groups;
    }

    /** Groups with the connected empty points that are nearer to their colour than to the other. */
    Pool spheres() {
        return spheres;
    }

    private Distances measureFrom(int color) {
        return new Distances(
                grid,
                point -> board.at(point) == color,
                point -> board.at(point) == ChainBoard.EMPTY,
                Distances.FAR - 1);
    }

    private void joinGroups() {
        for (int point : points) {
            int color = board.at(point);
            if (color == ChainBoard.EMPTY) {
                continue;
            }
            Distances fromEnemy = distancesFrom(ChainBoard.other(color));
            for (int side = 0; side < 4; side++) {
                int beside = point + grid.step(side);
                int turn = grid.step((side + 1) % 4);
                if (board.at(beside) == ChainBoard.EMPTY && fromEnemy.to(beside) > 1) {
                    join(point, beside);
                }
                if (board.at(beside + turn) == color
                        && board.at(beside) == ChainBoard.EMPTY
                        && board.at(point + turn) == ChainBoard.EMPTY) {
                    join(point, beside + turn);
                }
            }
        }
    }

    private void joinSpheres() {
        for (int point : points) {
            joinIfSameSphere(point, point + 1);
            joinIfSameSphere(point, point + grid.stride());
        }
    }

    private void joinIfSameSphere(int point, int beside) {
        // Off the board both distances are the same.
        if (Integer.signum(fromBlack.to(point) - fromWhite.to(point)) * (fromBlack.to(beside) - fromWhite.to(beside))
                > 0) {
            join(point, beside);
        }
    }

    private void join(int point, int other) {
        parents[root(point)] = root(other);
    }

    private int root(int point) {
        int at = point;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    private Pool currentSets() {
        int[] firstOfRoot = new int[parents.length];
        Arrays.fill(firstOfRoot, -1);
        int[] firsts = new int[points.length];
        for (int place = 0; place < points.length; place++) {
            int root = root(points[place]);
            if (firstOfRoot[root] < 0) {
                firstOfRoot[root] = place;
            }
            firsts[place] = firstOfRoot[root];
        }
        return new Pool(firsts);
    }
}
