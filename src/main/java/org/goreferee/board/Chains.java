package org.goreferee.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.Point;
import org.goreferee.Position.Chain;

/** Describes the chains of a live board as immutable values, in reading order of their first stones. */
public final class Chains {
    private Chains() {}

    public static List<Chain> all(ChainBoard board) {
        Grid grid = board.grid();
        boolean[] seen = new boolean[grid.length()];
        List<Chain> chains = new ArrayList<>();
        for (int index = grid.first(); index < grid.end(); index++) {
            if (ChainBoard.isStone(board.at(index)) && !seen[board.chain(index)]) {
                seen[board.chain(index)] = true;
                chains.add(at(board, index));
            }
        }
        return chains;
    }

    /** The chain of the stone at an index. */
    public static Chain at(ChainBoard board, int stone) {
        int[] stones = new int[board.chainSize(stone)];
        board.stones(stone, stones, 0);
        int[] liberties = new int[board.libertyCount(stone)];
        board.liberties(stone, liberties, 0);
        return new Chain(
                ChainBoard.colorOf(board.at(stone)), sorted(board.grid(), stones), sorted(board.grid(), liberties));
    }

    static List<Point> sorted(Grid grid, int[] indexes) {
        Arrays.sort(indexes);
        Point[] points = new Point[indexes.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = grid.point(indexes[i]);
        }
        return List.of(points);
    }
}
