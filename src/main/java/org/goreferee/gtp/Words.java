package org.goreferee.gtp;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Point;

/** How GTP spells numbers, colours and points. */
final class Words {

    static final String SYNTAX_ERROR = "syntax error";

    private Words() {}

    static int number(String word) {
        GtpFailure.require(word.matches("\\d{1,10}") && Long.parseLong(word) <= Integer.MAX_VALUE, SYNTAX_ERROR);
        return Integer.parseInt(word);
    }

    static double decimal(String word) {
        GtpFailure.require(word.matches("[+-]?(\\d{1,4}(\\.\\d*)?|\\.\\d+)"), SYNTAX_ERROR);
        return Double.parseDouble(word);
    }

    static Color color(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> throw new GtpFailure(SYNTAX_ERROR);
        };
    }

    /** A colour, and then a point or a pass. The point may be off the board, which makes the move illegal. */
    static Move move(List<String> words, BoardSize size) {
        Color color = color(words.get(0));
        if (words.get(1).equalsIgnoreCase("pass")) {
            return Move.pass(color);
        }
        Point point = Coordinates.GTP.parse(words.get(1), size);
        if (point == null) {
            throw new GtpFailure(SYNTAX_ERROR);
        }
        return Move.stone(color, point);
    }

    static String of(List<Point> points, BoardSize size) {
        return points.stream().map(point -> Coordinates.GTP.format(point, size)).collect(Collectors.joining(" "));
    }
}
