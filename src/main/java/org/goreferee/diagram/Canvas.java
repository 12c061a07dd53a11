package org.goreferee.diagram;

import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;

/** The colours of a diagram, and SVG's shapes placed on the points of a board. Each method leaves its tag open. */
final class Canvas {
    /** The distance between two lines. */
    static final int UNIT = 40;

    static final String WOOD = "#e9c88a";
    static final String LINE = "#5b4520";
    static final String BLACK = "#1c1c1e";
    static final String WHITE = "#fdfcf8";

    private final Xml xml;
    private final BoardSize size;

    Canvas(Xml xml, BoardSize size) {
        this.xml = xml;
        this.size = size;
    }

    Xml group(String name) {
        return xml.tag("g").set("class", name);
    }

    Xml circle(Point point, int radius) {
        return xml.tag("circle")
                .set("cx", point.column() * UNIT)
                .set("cy", point.row() * UNIT)
                .set("r", radius);
    }

    Xml path(Point point, String fromItsCentre) {
        return xml.tag("path").set("d", "M" + point.column() * UNIT + " " + point.row() * UNIT + fromItsCentre);
    }

    /** Many renderers ignore dominant-baseline, so the baseline is lowered by half the height of a digit. */
    Xml centredText(int x, int y, int fontSize) {
        return xml.tag("text").set("x", x).set("y", y + Math.round(fontSize * 0.35f));
    }

    Xml named(Xml element, Point point) {
        return element.set("data-point", Coordinates.GTP.format(point, size));
    }
}
