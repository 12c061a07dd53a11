package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.Board;
import org.goreferee.board.Grid;

/** The connected areas left between the living stones, and who surrounds each. */
public final class Regions {
    /** @param owner the only colour that borders it, or {@link Board#EMPTY} */
    record Region(int[] points, int owner) {}

    private final List<Region> all = new ArrayList<>();
    private final byte[] owners;

    /** @param living a board from which the dead stones have been lifted */
    public Regions(Board living) {
        Grid grid = living.grid();
        owners = new byte[grid.length()];
        PointSet seen = new PointSet(grid);
        PointSet area = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (living.at(start) == Board.EMPTY && !seen.contains(start)) {
                area.clear();
                area.add(start);
                area.flood(index -> living.at(index) == Board.EMPTY);
                seen.addAll(area);
                add(living, area.toArray());
            }
        }
    }

    public static Board lift(Board board, PointSet dead) {
        Board living = board.copy();
        for (int i = 0; i < dead.size(); i++) {
            living.set(dead.get(i), Board.EMPTY);
        }
        living.refresh();
        return living;
    }

    /** The colours beside a point, as the bits {@link Board#BLACK} and {@link Board#WHITE}. */
    static int colorsBeside(Board board, int index) {
        int colors = 0;
        for (int side = 0; side < 4; side++) {
            int cell = board.at(index + board.grid().step(side));
            colors |= cell == Board.EDGE ? 0 : cell;
        }
        return colors;
    }

    /** Who surrounds this point; {@link Board#EMPTY} for a neutral point or a stone. */
    public int owner(int index) {
        return owners[index];
    }

    List<Region> all() {
        return all;
    }

    private void add(Board living, int[] points) {
        int colors = 0;
        for (int index : points) {
            colors |= colorsBeside(living, index);
        }
        int owner = Board.isStone(colors) ? colors : Board.EMPTY;
        for (int index : points) {
            owners[index] = (byte) owner;
        }
        all.add(new Region(points, owner));
    }
}
