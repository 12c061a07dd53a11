package org.goreferee.board;

import org.goreferee.BoardSize;
import org.goreferee.Point;

/**
 * How points map to indexes in the padded arrays of a {@link ChainBoard}. Neighbours are at -1, +1, -stride and +stride,
 * and every point of the board has all eight within the array.
 */
public record Grid(int width, int height, int stride) {
    /** An index that is never on the board. */
    public static final int NONE = 0;

    public static Grid of(BoardSize size) {
        return new Grid(size.width(), size.height(), size.width() + 1);
    }

    public int length() {
        return (height + 2) * stride + 1;
    }

    public int first() {
        return stride + 1;
    }

    /** One past the last point of the board. */
    public int end() {
        return (height + 1) * stride;
    }

    public int index(int column, int row) {
        return (row + 1) * stride + column + 1;
    }

    public int index(Point point) {
        return index(point.column(), point.row());
    }

    public Point point(int index) {
        return Point.of(index % stride - 1, index / stride - 1);
    }

    /** The line on which a point lies, counted from the nearest edge, which is the first line. */
    public int lineOf(int index) {
        Point point = point(index);
        int across = Math.min(point.column() + 1, width - point.column());
        return Math.min(across, Math.min(point.row() + 1, height - point.row()));
    }

    /** The offset to a neighbour; sides 0 to 3 run clockwise from above. */
    public int step(int side) {
        return switch (side) {
            case 0 -> -stride;
            case 1 -> 1;
            case 2 -> stride;
            default -> -1;
        };
    }

    /** The offsets to the four neighbours, clockwise from above. */
    public int[] sides() {
        return new int[] {-stride, 1, stride, -1};
    }

    /** The offsets to all points within some steps, nearest first. They may wrap round an edge or leave the array. */
    public int[] offsetsWithin(int steps) {
        int[] offsets = new int[2 * steps * (steps + 1) + 1];
        int count = 1;
        for (int distance = 1; distance <= steps; distance++) {
            for (int down = -distance; down <= distance; down++) {
                int across = distance - Math.abs(down);
                offsets[count++] = down * stride + across;
                if (across > 0) {
                    offsets[count++] = down * stride - across;
                }
            }
        }
        return offsets;
    }

    /** The offsets to the four diagonal neighbours; corner i lies between sides i and i + 1. */
    public int[] corners() {
        return new int[] {1 - stride, stride + 1, stride - 1, -stride - 1};
    }
}
