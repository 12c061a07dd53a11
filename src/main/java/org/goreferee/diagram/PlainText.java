package org.goreferee.diagram;

import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Point;

/**
 * A diagram in fixed-width text, for places that show no SVG. {@code X} is Black, {@code O} is White, a marked stone
 * stands in brackets, {@code *} is a liberty, and a numbered stone keeps its colour: {@code X1}.
 */
public final class PlainText {
    private static final int CELL = 3;

    private PlainText() {}

    public static String draw(Diagram diagram) {
        BoardSize size = diagram.position().size();
        StringBuilder header = new StringBuilder(" ".repeat(CELL));
        for (int column = 0; column < size.width(); column++) {
            header.append(cell(Coordinates.columnName(column)));
        }
        StringBuilder text = new StringBuilder(header.toString().stripTrailing());
        for (int row = 0; row < size.height(); row++) {
            int number = size.height() - row;
            StringBuilder line = new StringBuilder((number < 10 ? " " : "") + number + " ");
            for (int column = 0; column < size.width(); column++) {
                line.append(cell(sign(diagram, Point.of(column, row))));
            }
            text.append('\n').append(line.toString().stripTrailing());
        }
        return text.toString();
    }

    private static String sign(Diagram diagram, Point point) {
        Color color = diagram.position().at(point);
        String label = diagram.labels().getOrDefault(point, "");
        if (color == null) {
            String empty = diagram.points(Mark.LIBERTY).contains(point) ? "*" : ".";
            return label.isEmpty() ? empty : label;
        }
        String stone = color == Color.BLACK ? "X" : "O";
        boolean marked = diagram.points(Mark.TRIANGLE).contains(point)
                || diagram.points(Mark.DEAD).contains(point);
        return marked ? "(" + stone + ")" : stone + label;
    }

    private static String cell(String sign) {
        return sign.length() >= CELL ? sign : (" " + sign + " ").substring(0, CELL);
    }
}
