package org.goreferee.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position;

/**
 * One of the sixteen ways to look at a position: eight rotations and mirror images, each with the colours as they are
 * or swapped. Searches break ties by the order of the points, so every position is judged in its standard orientation,
 * and all sixteen get one answer.
 *
 * @param size the board as it was given
 */
public record Orientation(
        BoardSize size, boolean flipsColumns, boolean flipsRows, boolean transposes, boolean swapsColors) {

    /** The orientation whose stones sort first. Where the stones are symmetric, the turn decides, and then the marks. */
    public static Orientation standard(Position position, Color toPlay, Collection<Point> marked) {
        return Collections.min(
                allStandard(position, toPlay),
                Comparator.comparing(view -> view.sortedIndexes(marked), Arrays::compare));
    }

    /** Every orientation that ties for the standard one. There are several if the position is symmetric. */
    public static List<Orientation> allStandard(Position position, Color toPlay) {
        BoardSize size = position.size();
        List<Orientation> all = new ArrayList<>();
        for (int bits = 0; bits < 16; bits++) {
            boolean transposes = (bits & 4) != 0;
            if (size.isSquare() || transposes == (size.height() > size.width())) {
                all.add(new Orientation(size, (bits & 1) != 0, (bits & 2) != 0, transposes, (bits & 8) != 0));
            }
        }
        Comparator<Orientation> byStones = (one, other) -> compareStones(position, one, other);
        Comparator<Orientation> order = byStones.thenComparingInt(view -> view.stone(toPlay));
        Orientation first = Collections.min(all, order);
        return all.stream().filter(view -> order.compare(view, first) == 0).toList();
    }

    public ChainBoard board(Position position) {
        ChainBoard board = new ChainBoard(turnedSize());
        for (int row = 0; row < board.size().height(); row++) {
            for (int column = 0; column < board.size().width(); column++) {
                board.set(board.grid().index(column, row), cellAt(position, column, row));
            }
        }
        return board;
    }

    /** Where a given point lies on the turned board. */
    public int index(Grid turned, Point given) {
        int column = flipsColumns ? size.width() - 1 - given.column() : given.column();
        int row = flipsRows ? size.height() - 1 - given.row() : given.row();
        return transposes ? turned.index(/* column= */ row, /* row= */ column) : turned.index(column, row);
    }

    /** What stands for a given player on the turned board. */
    public int stone(Color given) {
        return ChainBoard.stoneOf(swapsColors ? given.opponent() : given);
    }

    public Color givenColor(int stone) {
        return ChainBoard.colorOf(swapsColors ? ChainBoard.other(stone) : stone);
    }

    /** In reading order. */
    public List<Point> givenPoints(List<Point> turned) {
        return turned.stream()
                .map(point -> givenPoint(point.column(), point.row()))
                .sorted()
                .toList();
    }

    public Point givenPoint(int turnedColumn, int turnedRow) {
        int column = transposes ? turnedRow : turnedColumn;
        int row = transposes ? turnedColumn : turnedRow;
        return Point.of(flipsColumns ? size.width() - 1 - column : column, flipsRows ? size.height() - 1 - row : row);
    }

    private BoardSize turnedSize() {
        int across = transposes ? size.height() : size.width();
        int down = transposes ? size.width() : size.height();
        return new BoardSize(across, down);
    }

    private int cellAt(Position position, int turnedColumn, int turnedRow) {
        Color color = position.at(givenPoint(turnedColumn, turnedRow));
        return color == null ? ChainBoard.EMPTY : stone(color);
    }

    private int[] sortedIndexes(Collection<Point> given) {
        Grid turned = Grid.of(turnedSize());
        return given.stream().mapToInt(point -> index(turned, point)).sorted().toArray();
    }

    private static int compareStones(Position position, Orientation one, Orientation other) {
        BoardSize turned = one.turnedSize();
        for (int row = 0; row < turned.height(); row++) {
            for (int column = 0; column < turned.width(); column++) {
                int order = one.cellAt(position, column, row) - other.cellAt(position, column, row);
                if (order != 0) {
                    return order;
                }
            }
        }
        return 0;
    }
}
