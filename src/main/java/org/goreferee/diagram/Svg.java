package org.goreferee.diagram;

import java.util.List;
import java.util.Set;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;

/**
 * A diagram as SVG. It uses no style, script, id or link, so any number can stand inline in one page under a strict
 * Content-Security-Policy. The point in column c and row r, from 0 at the top left, is at (40c, 40r).
 */
public final class Svg {
    private static final int UNIT = 40;
    private static final int STONE_RADIUS = 19;
    private static final int MARGIN = 48;
    private static final int COORDINATE_DISTANCE = 33;
    private static final int COORDINATE_SIZE = 14;
    private static final String WOOD = "#e9c88a";
    private static final String LINE = "#5b4520";
    private static final String BLACK = "#1c1c1e";
    private static final String WHITE = "#fdfcf8";
    private static final String RED = "#c62f23";
    private static final String LIGHT_RED = "#ff8a7a";
    private static final String BLUE = "#2f7cf0";
    private static final String LIGHT_BLUE = "#9cc6ff";

    private final Diagram diagram;
    private final BoardSize size;
    private final Xml xml = new Xml();

    private Svg(Diagram diagram) {
        this.diagram = diagram;
        this.size = diagram.position().size();
    }

    /** The words that stand in for the picture, and their language. */
    public record AltText(String lang, String title, String description) {}

    public static String draw(Diagram diagram, AltText altText) {
        return new Svg(diagram).document(altText);
    }

    private String document(AltText altText) {
        int width = right() + 2 * MARGIN;
        int height = bottom() + 2 * MARGIN;
        xml.tag("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("viewBox", -MARGIN + " " + -MARGIN + " " + width + " " + height)
                .set("width", width * 3 / 4)
                .set("height", height * 3 / 4)
                .set("role", "img")
                .set("lang", altText.lang())
                .set("font-family", "Helvetica, Arial, sans-serif")
                .set("text-anchor", "middle")
                .children();
        xml.tag("title").text(altText.title()).end("title");
        xml.tag("desc").text(altText.description()).end("desc");
        xml.tag("rect")
                .set("class", "wood")
                .set("x", -MARGIN)
                .set("y", -MARGIN)
                .set("width", width)
                .set("height", height)
                .set("rx", 10)
                .set("fill", WOOD)
                .empty();
        grid();
        coordinates();
        stones(Color.BLACK, BLACK, BLACK);
        stones(Color.WHITE, WHITE, LINE);
        for (Mark mark : Mark.values()) {
            marks(mark);
        }
        labels();
        xml.end("svg");
        return xml.toString();
    }

    private void grid() {
        StringBuilder inner = new StringBuilder();
        for (int column = 1; column < size.width() - 1; column++) {
            inner.append('M').append(column * UNIT).append(" 0v").append(bottom());
        }
        for (int row = 1; row < size.height() - 1; row++) {
            inner.append("M0 ").append(row * UNIT).append('h').append(right());
        }
        group("grid").set("stroke", LINE).set("fill", "none").children();
        xml.tag("path").set("d", inner.toString()).set("stroke-width", "1.1").empty();
        xml.tag("rect")
                .set("width", right())
                .set("height", bottom())
                .set("stroke-width", "2.2")
                .empty();
        xml.end("g");
        group("stars").set("fill", LINE).children();
        StarPoints.of(size).forEach(star -> circle(star, 4).empty());
        xml.end("g");
    }

    private void coordinates() {
        group("coordinates")
                .set("fill", LINE)
                .set("font-size", COORDINATE_SIZE)
                .set("aria-hidden", "true")
                .children();
        for (int column = 0; column < size.width(); column++) {
            coordinate(column * UNIT, -COORDINATE_DISTANCE, Coordinates.columnName(column));
            coordinate(column * UNIT, bottom() + COORDINATE_DISTANCE, Coordinates.columnName(column));
        }
        for (int row = 0; row < size.height(); row++) {
            coordinate(-COORDINATE_DISTANCE, row * UNIT, Integer.toString(size.height() - row));
            coordinate(right() + COORDINATE_DISTANCE, row * UNIT, Integer.toString(size.height() - row));
        }
        xml.end("g");
    }

    private void coordinate(int x, int y, String name) {
        centredText(x, y, COORDINATE_SIZE).text(name).end("text");
    }

    private void stones(Color color, String fill, String outline) {
        Set<Point> dead = diagram.points(Mark.DEAD);
        group(color.id() + "-stones")
                .set("fill", fill)
                .set("stroke", outline)
                .set("stroke-width", "1.2")
                .children();
        for (Point stone : diagram.position().stones(color)) {
            named(circle(stone, STONE_RADIUS), stone);
            if (dead.contains(stone)) {
                xml.set("opacity", "0.45");
            }
            xml.empty();
        }
        xml.end("g");
    }

    private void marks(Mark mark) {
        List<Point> points = diagram.points(mark).stream()
                .filter(point -> !isHidden(mark, point))
                .toList();
        if (points.isEmpty()) {
            return;
        }
        group(mark.id()).set("stroke-linecap", "round").children();
        points.forEach(point -> named(shape(mark, point), point).empty());
        xml.end("g");
    }

    /** One point has room for one sign: a label comes first, then a dead stone's cross. A doubt shows with either. */
    private boolean isHidden(Mark mark, Point point) {
        boolean labelled = diagram.labels().containsKey(point);
        return switch (mark) {
            case DOUBT -> false;
            case DEAD -> labelled;
            default -> labelled || diagram.points(Mark.DEAD).contains(point);
        };
    }

    private Xml shape(Mark mark, Point point) {
        return switch (mark) {
            case BLACK_TERRITORY -> square(point).set("fill", BLACK);
            case WHITE_TERRITORY -> square(point).set("fill", WHITE).set("stroke", LINE);
            case DEAD -> outline(path(point, "m-8-8l16 16m0-16l-16 16"), RED, 4);
            case DOUBT -> doubt(point);
            case LIBERTY -> circle(point, 7).set("fill", RED);
            case TRIANGLE -> outline(path(point, "m0-11l10 17h-20z"), inkOn(point), 2);
            case LAST_MOVE -> outline(circle(point, 9), inkOn(point), 3);
        };
    }

    /** An unfinished game has doubts all over, so empty points get a quiet spot and only stones a ring. */
    private Xml doubt(Point point) {
        if (diagram.position().at(point) == null) {
            return circle(point, 12).set("fill", LIGHT_BLUE).set("opacity", "0.8");
        }
        return outline(circle(point, 16), BLUE, 3).set("stroke-dasharray", "4 6");
    }

    private void labels() {
        if (diagram.labels().isEmpty()) {
            return;
        }
        group("labels").set("font-weight", "bold").children();
        diagram.labels().forEach(this::label);
        xml.end("g");
    }

    private void label(Point point, String text) {
        Color stone = diagram.position().at(point);
        if (stone == null) {
            circle(point, 15).set("fill", WOOD).empty();
        }
        String ink = inkOn(point);
        if (diagram.points(Mark.LAST_MOVE).contains(point)) {
            ink = stone == Color.BLACK ? LIGHT_RED : RED;
        }
        int fontSize = Math.min(22, 54 / Math.max(1, text.length()));
        named(centredText(point.column() * UNIT, point.row() * UNIT, fontSize), point)
                .set("font-size", fontSize)
                .set("fill", ink)
                .text(text)
                .end("text");
    }

    private String inkOn(Point point) {
        return diagram.position().at(point) == Color.BLACK ? WHITE : BLACK;
    }

    private Xml group(String name) {
        return xml.tag("g").set("class", name);
    }

    private Xml circle(Point point, int radius) {
        return xml.tag("circle")
                .set("cx", point.column() * UNIT)
                .set("cy", point.row() * UNIT)
                .set("r", radius);
    }

    private Xml square(Point point) {
        return path(point, "m-7-7h14v14h-14z");
    }

    private Xml path(Point point, String fromItsCentre) {
        return xml.tag("path").set("d", "M" + point.column() * UNIT + " " + point.row() * UNIT + fromItsCentre);
    }

    /** Many renderers ignore dominant-baseline, so the baseline is lowered by half the height of a digit. */
    private Xml centredText(int x, int y, int fontSize) {
        return xml.tag("text").set("x", x).set("y", y + Math.round(fontSize * 0.35f));
    }

    private Xml named(Xml element, Point point) {
        return element.set("data-point", Coordinates.GTP.format(point, size));
    }

    private static Xml outline(Xml element, String colour, int width) {
        return element.set("fill", "none").set("stroke", colour).set("stroke-width", width);
    }

    private int right() {
        return (size.width() - 1) * UNIT;
    }

    private int bottom() {
        return (size.height() - 1) * UNIT;
    }
}
