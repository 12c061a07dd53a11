package org.goreferee.board;

/** The number of columns and rows. */
public record BoardSize(int width, int height) {
    public static final int MIN = 2;
    public static final int MAX = 52;
    public static final BoardSize STANDARD = square(19);
    public static final BoardSize LARGEST = square(MAX);

    public BoardSize {
        if (!isSide(width) || !isSide(height)) {
            throw new IllegalArgumentException("No board is " + width + "x" + height);
        }
    }

    public static BoardSize square(int side) {
        return new BoardSize(side, side);
    }

    public static boolean isSide(int lines) {
        return lines >= MIN && lines <= MAX;
    }

    public boolean isSquare() {
        return width == height;
    }

    public int area() {
        return width * height;
    }

    public boolean contains(Point point) {
        return point.column() >= 0 && point.column() < width && point.row() >= 0 && point.row() < height;
    }
}
