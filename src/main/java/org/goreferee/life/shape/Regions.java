package org.goreferee.life.shape;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** The connected areas left between the living stones, and who surrounds each. */
public final class Regions {
    /** @param owner the only colour that borders it, or {@link ChainBoard#EMPTY} */
    public record Region(int[] points, int owner) {}

    private final List<Region> all = new ArrayList<>();
    private final byte[] owners;

    /** @param living a board from which the dead stones have been lifted */
    public Regions(ChainBoard living) {
        Grid grid = living.grid();
        owners = new byte[grid.length()];
        PointSet seen = new PointSet(grid);
        PointSet area = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (living.at(start) == ChainBoard.EMPTY && !seen.contains(start)) {
                area.clear();
                area.add(start);
                area.flood(point -> living.at(point) == ChainBoard.EMPTY);
                seen.addAll(area);
                add(living, area.toArray());
            }
        }
    }

    public static ChainBoard lift(ChainBoard board, PointSet dead) {
        ChainBoard living = board.copy();
        for (int i = 0; i < dead.size(); i++) {
            living.set(dead.get(i), ChainBoard.EMPTY);
        }
        living.refresh();
        return living;
    }

    /** The colours beside a point, as the bits {@link ChainBoard#BLACK} and {@link ChainBoard#WHITE}. */
    public static int colorsBeside(ChainBoard board, int point) {
        int colors = 0;
        for (int side = 0; side < 4; side++) {
            int cell = board.at(point + board.grid().step(side));
            colors |= cell == ChainBoard.EDGE ? 0 : cell;
        }
        return colors;
    }

    /** Who surrounds this point; {@link ChainBoard#EMPTY} for a neutral point or a stone. */
    public int owner(int point) {
        return owners[point];
    }

    public List<Region> all() {
        return all;
    }

    private void add(ChainBoard living, int[] points) {
        int colors = 0;
        for (int point : points) {
            colors |= colorsBeside(living, point);
        }
        int owner = ChainBoard.isStone(colors) ? colors : ChainBoard.EMPTY;
        for (int point : points) {
            owners[point] = (byte) owner;
        }
        all.add(new Region(points, owner));
    }
}
