package org.goreferee.life.reading;

import java.util.Random;
import java.util.stream.IntStream;
import org.goreferee.BoardSize;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Makes life-and-death problems at random: a space in a corner or on a side, a group around it, and a wall around that. */
final class RandomProblems {
    private static final int SIDE = 15;
    private static final int MAX_SPACE = 11;

    /** The share of a ring's points that get a stone. The first line is mostly left open, as in a real game. */
    private enum Ring {
        GROUP(0.88, 0.25),
        WALL(0.85, 0.08),
        BACKING(0.4, 0.08);

        final double share;
        final double shareOnEdge;

        Ring(double share, double shareOnEdge) {
            this.share = share;
            this.shareOnEdge = shareOnEdge;
        }
    }

    private RandomProblems() {}

    /** Black is the group. */
    static ChainBoard next(Random random) {
        ChainBoard board = new ChainBoard(BoardSize.square(SIDE));
        Grid grid = board.grid();
        PointSet space = space(grid, random);
        int[] steps = IntStream.concat(IntStream.of(grid.sides()), IntStream.of(grid.corners()))
                .toArray();
        PointSet group = grown(board, space, grid.sides());
        for (int corner : grown(board, space, steps).toArray()) {
            if (random.nextDouble() < 0.4) {
                group.add(corner);
            }
        }
        PointSet wall = grown(board, group, steps);
        PointSet backing = grown(board, wall, grid.sides());
        for (int point : backing.toArray()) {
            Ring ring = group.contains(point) ? Ring.GROUP : wall.contains(point) ? Ring.WALL : Ring.BACKING;
            double share = grid.lineOf(point) == 1 ? ring.shareOnEdge : ring.share;
            if (!space.contains(point) && random.nextDouble() < share) {
                play(board, point, ring == Ring.GROUP ? ChainBoard.BLACK : ChainBoard.WHITE);
            }
        }
        for (int extra = random.nextInt(4); extra > 0; extra--) {
            play(
                    board,
                    group.get(random.nextInt(group.size())),
                    random.nextInt(3) == 0 ? ChainBoard.BLACK : ChainBoard.WHITE);
        }
        return board;
    }

    /** Columns that hang from the top edge, each about as deep as the one before. */
    private static PointSet space(Grid grid, Random random) {
        PointSet space = new PointSet(grid);
        int wanted = 4 + random.nextInt(MAX_SPACE - 3);
        int depth = 1 + random.nextInt(3);
        int column = random.nextInt(3) == 0 ? 4 : 0;
        for (int last = column + 7; column < last && space.size() < wanted; column++) {
            for (int row = 0; row < depth; row++) {
                space.add(grid.index(column, row));
            }
            depth = Math.max(1, Math.min(3, depth + random.nextInt(5) / 2 - 1));
        }
        return space;
    }

    private static PointSet grown(ChainBoard board, PointSet points, int[] steps) {
        PointSet grown = new PointSet(board.grid());
        grown.addAll(points);
        for (int point : points.toArray()) {
            IntStream.of(steps)
                    .map(step -> point + step)
                    .filter(near -> board.at(near) != ChainBoard.EDGE)
                    .forEach(grown::add);
        }
        return grown;
    }

    private static void play(ChainBoard board, int point, int color) {
        if (board.at(point) == ChainBoard.EMPTY && !board.isSuicide(point, color)) {
            board.play(point, color);
        }
    }
}
