package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

/** Finds the eyes of a group, to show them to a reader. */
final class EyePoints {
    private final ChainBoard board;
    private final Grid grid;
    private final IntPredicate isDead;

    /** An enclosed space, the chains around it, and the point that stands for it. */
    private record Eye(int point, int[] chains) {}

    private final List<Eye> eyes = new ArrayList<>();

    /** For each point, the colours in whose eye space it lies, as bits. */
    private final byte[] owners;

    EyePoints(ChainBoard board, IntPredicate isDead) {
        this.board = board;
        this.isDead = isDead;
        grid = board.grid();
        owners = new byte[grid.length()];
        findEyes(ChainBoard.BLACK);
        findEyes(ChainBoard.WHITE);
    }

    /** One point in each eye that touches these stones. */
    PointSet of(PointSet stones) {
        PointSet points = new PointSet(grid);
        for (Eye eye : eyes) {
            if (Arrays.stream(eye.chains()).anyMatch(stones::contains)) {
                points.add(eye.point());
            }
        }
        return points;
    }

    boolean isInEyeSpace(int point, int owner) {
        return (owners[point] & owner) != 0;
    }

    private void findEyes(int owner) {
        PointSet seen = new PointSet(grid);
        PointSet space = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (board.at(start) == ChainBoard.EMPTY && !seen.contains(start)) {
                space.clear();
                space.add(start);
                space.flood(point -> board.at(point) != owner && board.at(point) != ChainBoard.EDGE);
                seen.addAll(space);
                int point = isEnclosed(space) ? middleOf(space, owner) : Grid.NONE;
                if (point != Grid.NONE) {
                    eyes.add(new Eye(point, chainsAround(space, owner)));
                    Arrays.stream(space.toArray()).forEach(inside -> owners[inside] |= (byte) owner);
                }
            }
        }
    }

    /** A small space is an eye even with the stones of a nakade in it. A large one must be a territory. */
    private boolean isEnclosed(PointSet space) {
        return space.size() <= Shapes.MAX_NAKADE_SIZE + 1
                || (2 * space.size() < grid.width() * grid.height()
                        && Arrays.stream(space.toArray())
                                .allMatch(point -> board.at(point) == ChainBoard.EMPTY || isDead.test(point)));
    }

    /** The empty point with the most neighbours in the space, or none if the whole space is a false eye. */
    private int middleOf(PointSet space, int owner) {
        IntPredicate spoils = corner ->
                board.at(corner) == ChainBoard.other(owner) && !space.contains(corner) && !isDead.test(corner);
        int middle = Grid.NONE;
        int most = -1;
        for (int point : space.toArray()) {
            int worth = board.at(point) == ChainBoard.EMPTY ? 4 : 0;
            for (int side = 0; side < 4; side++) {
                worth += space.contains(point + grid.step(side)) ? 1 : 0;
            }
            if (worth > most && (space.size() > Shapes.MAX_NAKADE_SIZE || !Eyes.isFalse(board, point, spoils))) {
                middle = point;
                most = worth;
            }
        }
        return middle;
    }

    private int[] chainsAround(PointSet space, int owner) {
        PointSet chains = new PointSet(grid);
        for (int point : space.toArray()) {
            for (int side = 0; side < 4; side++) {
                if (board.at(point + grid.step(side)) == owner) {
                    chains.add(board.chain(point + grid.step(side)));
                }
            }
        }
        return chains.toArray();
    }
}
