package org.goreferee.diagram;

import static org.goreferee.diagram.Canvas.BLACK;
import static org.goreferee.diagram.Canvas.LINE;
import static org.goreferee.diagram.Canvas.UNIT;
import static org.goreferee.diagram.Canvas.WHITE;
import static org.goreferee.diagram.Canvas.WOOD;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.Node.Stroke;
import org.goreferee.Point;
import org.goreferee.score.Forecast;

/** What an SVG diagram draws over its stones: ownership, then marks, then lines and arrows, then labels. */
final class Signs {
    private static final String RED = "#c62f23";
    private static final String LIGHT_RED = "#ff8a7a";
    private static final String BLUE = "#2f7cf0";
    private static final String LIGHT_BLUE = "#9cc6ff";
    private static final int MAX_FONT_SIZE = 22;
    private static final int MIN_FONT_SIZE = 11;
    /** The font size at which one narrow character would fill a stone. */
    private static final int LABEL_ROOM = 54;
    /** From here on, in Hangul, kana and ideographs, most characters are twice as wide as a digit. */
    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    /** Opacities of the shading, in percent. */
    private static final int STRONGEST_SHADE = 85;

    private static final int FAINTEST_SHADE = 10;

    private static final int BARB_LENGTH = 14;
    private static final double BARB_ANGLE = Math.PI / 7;

    private final Diagram diagram;
    private final Xml xml;
    private final Canvas canvas;

    Signs(Diagram diagram, Xml xml, Canvas canvas) {
        this.diagram = diagram;
        this.xml = xml;
        this.canvas = canvas;
    }

    void draw() {
        ownership();
        for (Mark mark : Mark.values()) {
            marks(mark);
        }
        strokes();
        labels();
    }

    /** The surer a point's owner, the stronger its square. A stone gets one only if it is likely to die. */
    private void ownership() {
        Forecast estimate = diagram.ownership();
        if (estimate == null) {
            return;
        }
        canvas.group("ownership").children();
        Rectangle view = diagram.view();
        for (int row = view.top(); row <= view.bottom(); row++) {
            for (int column = view.left(); column <= view.right(); column++) {
                shade(Point.of(column, row), estimate.ownershipAt(Point.of(column, row)));
            }
        }
        xml.end("g");
    }

    private void shade(Point point, double ownership) {
        Color owner = ownership > 0 ? Color.BLACK : Color.WHITE;
        long percent = Math.round(Math.abs(ownership) * STRONGEST_SHADE);
        if (percent >= FAINTEST_SHADE && diagram.position().at(point) != owner) {
            canvas.named(canvas.path(point, "m-11-11h22v22h-22z"), point)
                    .set("fill", owner == Color.BLACK ? BLACK : WHITE)
                    .set("opacity", BigDecimal.valueOf(percent, 2).toPlainString())
                    .empty();
        }
    }

    private void marks(Mark mark) {
        List<Point> points = diagram.points(mark).stream()
                .filter(point -> !isHidden(mark, point))
                .toList();
        if (points.isEmpty()) {
            return;
        }
        canvas.group(mark.id()).set("stroke-linecap", "round").children();
        points.forEach(point -> canvas.named(shape(mark, point), point).empty());
        xml.end("g");
    }

    /**
     * One point has room for one sign: a label comes first, then a dead stone's cross, and the last move's ring comes
     * last. A doubt, a selection or a key point shows with any of them.
     */
    private boolean isHidden(Mark mark, Point point) {
        boolean labelled = diagram.labels().containsKey(point);
        return switch (mark) {
            case DOUBT, SELECTED, KEY_POINT -> false;
            case DEAD -> labelled;
            case LAST_MOVE -> labelled || hasAny(point, Mark.DEAD, Mark.TRIANGLE, Mark.SQUARE, Mark.CROSS);
            default -> labelled || hasAny(point, Mark.DEAD);
        };
    }

    private boolean hasAny(Point point, Mark... marks) {
        return Stream.of(marks).anyMatch(mark -> diagram.points(mark).contains(point));
    }

    private Xml shape(Mark mark, Point point) {
        return switch (mark) {
            case BLACK_TERRITORY -> territory(point).set("fill", BLACK);
            case WHITE_TERRITORY -> territory(point).set("fill", WHITE).set("stroke", LINE);
            case DEAD -> outline(cross(point), RED, 4);
            case DOUBT -> doubt(point);
            case SELECTED ->
                canvas.path(point, "m-20-20h40v40h-40z").set("fill", BLUE).set("opacity", "0.3");
            case KEY_POINT -> outline(canvas.path(point, "m0-17l17 17l-17 17l-17-17z"), RED, 3);
            case LIBERTY -> canvas.circle(point, 7).set("fill", RED);
            case TRIANGLE -> outline(canvas.path(point, "m0-11l10 17h-20z"), inkOn(point), 2);
            case SQUARE -> outline(canvas.path(point, "m-9-9h18v18h-18z"), inkOn(point), 2);
            case CIRCLE -> outline(canvas.circle(point, 11), inkOn(point), 2);
            case CROSS -> outline(cross(point), inkOn(point), 3);
            case LAST_MOVE -> outline(canvas.circle(point, 9), inkOn(point), 3);
        };
    }

    private Xml territory(Point point) {
        return canvas.path(point, "m-7-7h14v14h-14z");
    }

    private Xml cross(Point point) {
        return canvas.path(point, "m-8-8l16 16m0-16l-16 16");
    }

    /** An unfinished game has doubts all over, so empty points get a quiet spot and only stones a ring. */
    private Xml doubt(Point point) {
        if (diagram.position().at(point) == null) {
            return canvas.circle(point, 12).set("fill", LIGHT_BLUE).set("opacity", "0.8");
        }
        return outline(canvas.circle(point, 16), BLUE, 3).set("stroke-dasharray", "4 6");
    }

    private void strokes() {
        if (diagram.strokes().isEmpty()) {
            return;
        }
        outline(canvas.group("lines"), RED, 3).set("stroke-linecap", "round").children();
        diagram.strokes()
                .forEach(stroke -> canvas.path(stroke.from(), course(stroke)).empty());
        xml.end("g");
    }

    /** SVG's own arrowheads need an id, so the two barbs are part of the path. */
    private static String course(Stroke stroke) {
        int x = (stroke.to().column() - stroke.from().column()) * UNIT;
        int y = (stroke.to().row() - stroke.from().row()) * UNIT;
        StringBuilder path = new StringBuilder("l" + x + " " + y);
        if (stroke.isArrow()) {
            double back = StrictMath.atan2(-y, -x);
            for (double angle : new double[] {back - BARB_ANGLE, back + BARB_ANGLE}) {
                long barbX = Math.round(BARB_LENGTH * StrictMath.cos(angle));
                long barbY = Math.round(BARB_LENGTH * StrictMath.sin(angle));
                path.append("l" + barbX + " " + barbY + "m" + -barbX + " " + -barbY);
            }
        }
        return path.toString();
    }

    private void labels() {
        if (diagram.labels().isEmpty()) {
            return;
        }
        canvas.group("labels").set("font-weight", "bold").children();
        diagram.labels().forEach(this::label);
        xml.end("g");
    }

    private void label(Point point, String text) {
        Color stone = diagram.position().at(point);
        if (stone == null) {
            canvas.circle(point, 15).set("fill", WOOD).empty();
        }
        String ink = inkOn(point);
        if (hasAny(point, Mark.LAST_MOVE)) {
            ink = stone == Color.BLACK ? LIGHT_RED : RED;
        }
        int fontSize = fontSize(text);
        canvas.named(canvas.centredText(point.column() * UNIT, point.row() * UNIT, fontSize), point)
                .set("font-size", fontSize)
                .set("fill", ink)
                .text(text)
                .end("text");
    }

    private static int fontSize(String label) {
        int width = label.codePoints()
                .map(character -> character < FIRST_WIDE_CHARACTER ? 1 : 2)
                .sum();
        return Math.max(MIN_FONT_SIZE, Math.min(MAX_FONT_SIZE, LABEL_ROOM / Math.max(1, width)));
    }

    private String inkOn(Point point) {
        return diagram.position().at(point) == Color.BLACK ? WHITE : BLACK;
    }

    private static Xml outline(Xml element, String colour, int width) {
        return element.set("fill", "none").set("stroke", colour).set("stroke-width", width);
    }
}
