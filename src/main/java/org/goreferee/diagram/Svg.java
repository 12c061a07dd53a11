package org.goreferee.diagram;

import static org.goreferee.diagram.Canvas.BLACK;
import static org.goreferee.diagram.Canvas.LINE;
import static org.goreferee.diagram.Canvas.UNIT;
import static org.goreferee.diagram.Canvas.WHITE;
import static org.goreferee.diagram.Canvas.WOOD;

import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Point;

/**
 * A diagram as SVG. It uses no style, script, id or link, so any number can stand inline in one page under a strict
 * Content-Security-Policy. The point in column c and row r, from 0 at the top left, is at (40c, 40r).
 */
public final class Svg {
    private static final int STONE_RADIUS = 19;
    private static final int MARGIN = 48;
    private static final int COORDINATE_DISTANCE = 33;
    private static final int COORDINATE_SIZE = 14;

    private final Diagram diagram;
    private final BoardSize size;
    private final Rectangle view;
    private final Xml xml = new Xml();
    private final Canvas canvas;

    private Svg(Diagram diagram) {
        this.diagram = diagram;
        size = diagram.position().size();
        view = diagram.view();
        canvas = new Canvas(xml, size);
    }

    /** The words that stand in for the picture, and their language. */
    public record AltText(String lang, String title, String description) {}

    public static String draw(Diagram diagram, AltText altText) {
        return new Svg(diagram).document(altText);
    }

    private String document(AltText altText) {
        int x = view.left() * UNIT - MARGIN;
        int y = view.top() * UNIT - MARGIN;
        int width = view.right() * UNIT + MARGIN - x;
        int height = view.bottom() * UNIT + MARGIN - y;
        xml.tag("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("viewBox", x + " " + y + " " + width + " " + height)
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
                .set("x", x)
                .set("y", y)
                .set("width", width)
                .set("height", height)
                .set("rx", 10)
                .set("fill", WOOD)
                .empty();
        grid();
        coordinates();
        stones(Color.BLACK, BLACK, BLACK);
        stones(Color.WHITE, WHITE, LINE);
        new Signs(diagram, xml, canvas).draw();
        xml.end("svg");
        return xml.toString();
    }

    /** Where the board goes on, its lines stick out by half a step. Its own edges are drawn thicker. */
    private void grid() {
        int left = Math.max(0, view.left() * UNIT - UNIT / 2);
        int top = Math.max(0, view.top() * UNIT - UNIT / 2);
        int right = Math.min((size.width() - 1) * UNIT, view.right() * UNIT + UNIT / 2);
        int bottom = Math.min((size.height() - 1) * UNIT, view.bottom() * UNIT + UNIT / 2);
        StringBuilder inner = new StringBuilder();
        StringBuilder edges = new StringBuilder();
        for (int column = view.left(); column <= view.right(); column++) {
            boolean isEdge = column == 0 || column == size.width() - 1;
            (isEdge ? edges : inner).append("M" + column * UNIT + " " + top + "v" + (bottom - top));
        }
        for (int row = view.top(); row <= view.bottom(); row++) {
            boolean isEdge = row == 0 || row == size.height() - 1;
            (isEdge ? edges : inner).append("M" + left + " " + row * UNIT + "h" + (right - left));
        }
        canvas.group("grid").set("stroke", LINE).set("fill", "none").children();
        xml.tag("path").set("d", inner.toString()).set("stroke-width", "1.1").empty();
        Xml border = diagram.isCropped()
                ? xml.tag("path").set("d", edges.toString()).set("stroke-linecap", "square")
                : xml.tag("rect").set("width", right).set("height", bottom);
        border.set("stroke-width", "2.2").empty();
        xml.end("g");
        canvas.group("stars").set("fill", LINE).children();
        StarPoints.of(size).stream()
                .filter(view::contains)
                .forEach(star -> canvas.circle(star, 4).empty());
        xml.end("g");
    }

    private void coordinates() {
        canvas.group("coordinates")
                .set("fill", LINE)
                .set("font-size", COORDINATE_SIZE)
                .set("aria-hidden", "true")
                .children();
        for (int column = view.left(); column <= view.right(); column++) {
            String name = Coordinates.columnName(column);
            coordinate(column * UNIT, view.top() * UNIT - COORDINATE_DISTANCE, name);
            coordinate(column * UNIT, view.bottom() * UNIT + COORDINATE_DISTANCE, name);
        }
        for (int row = view.top(); row <= view.bottom(); row++) {
            String name = Integer.toString(size.height() - row);
            coordinate(view.left() * UNIT - COORDINATE_DISTANCE, row * UNIT, name);
            coordinate(view.right() * UNIT + COORDINATE_DISTANCE, row * UNIT, name);
        }
        xml.end("g");
    }

    private void coordinate(int x, int y, String name) {
        canvas.centredText(x, y, COORDINATE_SIZE).text(name).end("text");
    }

    private void stones(Color color, String fill, String outline) {
        Set<Point> dead = diagram.points(Mark.DEAD);
        canvas.group(color.id() + "-stones")
                .set("fill", fill)
                .set("stroke", outline)
                .set("stroke-width", "1.2")
                .children();
        for (Point stone : diagram.stones(color)) {
            canvas.named(canvas.circle(stone, STONE_RADIUS), stone);
            if (dead.contains(stone)) {
                xml.set("opacity", "0.45");
            }
            xml.empty();
        }
        xml.end("g");
    }
}
