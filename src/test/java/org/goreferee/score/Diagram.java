package org.goreferee.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Variant;

/**
 * A position with its verdict drawn in. {@code X O} live, {@code x o} are dead, {@code # @} are Black and White in seki,
 * {@code *} is an empty point that its owner must fill, and of the points {@code +} any one must be filled.
 */
record Diagram(List<String> rows) {
    static Diagram of(String text) {
        return new Diagram(text.lines().map(row -> row.replace(" ", "")).toList());
    }

    /** All eight rotations and mirror images, every second one with the colours swapped. */
    List<Diagram> images() {
        List<Diagram> images = new ArrayList<>();
        Diagram image = this;
        for (int i = 0; i < 8; i++) {
            images.add(image);
            image = (i % 2 == 0 ? image.transposed() : image.upsideDown()).swapped();
        }
        return images;
    }

    FinalPosition end(Variant variant) {
        return end(variant.rules(), Color.BLACK);
    }

    /** With play not stopped, and no komi. */
    FinalPosition end(Rules rules, Color toPlay) {
        return new FinalPosition(position(), toPlay, Prisoners.NONE, rules, Quarters.ZERO, 0, false, null);
    }

    /** After two passes, the first of them Black's. */
    FinalPosition stopped(Rules rules) {
        return new FinalPosition(position(), Color.BLACK, Prisoners.NONE, rules, Quarters.ZERO, 0, true, Color.BLACK);
    }

    Position position() {
        return Position.parse(rows.stream()
                .map(row -> row.toUpperCase(Locale.ROOT)
                        .replace('#', 'X')
                        .replace('@', 'O')
                        .replace('*', '.')
                        .replace('+', '.'))
                .toList());
    }

    Score score(Teire teire) {
        return Scorer.score(end(Variant.JAPANESE), null, teire);
    }

    /** The points drawn with any of these symbols, in reading order. */
    List<Point> points(String symbols) {
        List<Point> points = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                if (symbols.indexOf(rows.get(row).charAt(column)) >= 0) {
                    points.add(Point.of(column, row));
                }
            }
        }
        return points;
    }

    @Override
    public String toString() {
        return "\n" + String.join("\n", rows);
    }

    private Diagram transposed() {
        List<String> columns = new ArrayList<>();
        for (int column = 0; column < rows.get(0).length(); column++) {
            StringBuilder line = new StringBuilder();
            for (String row : rows) {
                line.append(row.charAt(column));
            }
            columns.add(line.toString());
        }
        return new Diagram(columns);
    }

    private Diagram upsideDown() {
        List<String> turned = new ArrayList<>();
        rows.forEach(row -> turned.add(0, row));
        return new Diagram(turned);
    }

    Diagram swapped() {
        List<String> swapped = new ArrayList<>();
        for (String row : rows) {
            StringBuilder line = new StringBuilder();
            row.chars().forEach(symbol -> line.append("OXox@#.*+".charAt("XOxo#@.*+".indexOf(symbol))));
            swapped.add(line.toString());
        }
        return new Diagram(swapped);
    }
}
