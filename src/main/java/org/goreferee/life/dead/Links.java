package org.goreferee.life.dead;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.shape.PointSet;

/** The enemies that a chain touches, and the friends that it shares liberties with. */
final class Links {
    private Links() {}

    /** Whether an enemy stone beside a chain passes a test. */
    static boolean touches(ChainBoard board, int chain, IntPredicate test) {
        int enemy = ChainBoard.other(board.at(chain));
        int stone = chain;
        do {
            for (int side = 0; side < 4; side++) {
                int beside = stone + board.grid().step(side);
                if (board.at(beside) == enemy && test.test(beside)) {
                    return true;
                }
            }
            stone = board.nextStone(stone);
        } while (stone != chain);
        return false;
    }

    /** Whether any of some stones is beside any of some others. */
    static boolean touch(ChainBoard board, int[] stones, int[] others) {
        PointSet wanted = new PointSet(board.grid());
        Arrays.stream(others).forEach(wanted::add);
        return touch(board, stones, wanted);
    }

    static boolean touch(ChainBoard board, int[] stones, PointSet points) {
        for (int stone : stones) {
            for (int side = 0; side < 4; side++) {
                if (points.contains(stone + board.grid().step(side))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The stones of a chain, and then those that pass a test and are linked to it by shared liberties. */
    static int[] groupOf(ChainBoard board, int chain, IntPredicate belongs) {
        int color = board.at(chain);
        PointSet group = new PointSet(board.grid());
        group.addChain(board, chain);
        for (int i = 0; i < group.size(); i++) {
            int point = group.get(i);
            for (int side = 0; side < 4; side++) {
                int beside = point + board.grid().step(side);
                if (board.at(beside) == color
                        ? belongs.test(beside)
                        : board.at(beside) == ChainBoard.EMPTY && board.at(point) == color) {
                    group.add(beside);
                }
            }
        }
        return Arrays.stream(group.toArray())
                .filter(point -> board.at(point) == color)
                .toArray();
    }
}
