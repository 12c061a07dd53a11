package org.goreferee.diagram;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.Node.Stroke;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.score.Forecast;
import org.jspecify.annotations.Nullable;

/** What to draw: a position or a part of it, with marks, lines, and short labels such as move numbers. Immutable. */
public final class Diagram {
    /** A longer label would cover its neighbours. */
    private static final int MAX_LABEL_LENGTH = 12;
    /** The lines kept around the stones when a diagram is cropped to them. */
    private static final int ROOM = 2;
    /** Stones this close to an edge depend on it, so it is shown. */
    private static final int EDGE_REACH = 4;

    private final Position position;
    private final Rectangle view;
    private final Map<Mark, SortedSet<Point>> marks;
    private final SortedMap<Point, String> labels;
    private final List<Stroke> strokes;
    private final @Nullable Forecast ownership;

    private Diagram(
            Position position,
            Rectangle view,
            Map<Mark, SortedSet<Point>> marks,
            SortedMap<Point, String> labels,
            List<Stroke> strokes,
            @Nullable Forecast ownership) {
        this.position = position;
        this.view = view;
        this.marks = marks;
        this.labels = labels;
        this.strokes = strokes;
        this.ownership = ownership;
    }

    public static Diagram of(Position position) {
        return new Diagram(
                position, Rectangle.of(position.size()), new EnumMap<>(Mark.class), new TreeMap<>(), List.of(), null);
    }

    /** Points outside the view are left out, here and for labels and strokes. */
    public Diagram with(Mark mark, Collection<Point> points) {
        SortedSet<Point> marked = new TreeSet<>(points(mark));
        points.stream().filter(view::contains).forEach(marked::add);
        Map<Mark, SortedSet<Point>> more = new EnumMap<>(marks);
        more.put(mark, marked);
        return new Diagram(position, view, more, labels, strokes, ownership);
    }

    public Diagram without(Mark mark) {
        Map<Mark, SortedSet<Point>> fewer = new EnumMap<>(marks);
        fewer.remove(mark);
        return new Diagram(position, view, fewer, labels, strokes, ownership);
    }

    public Diagram withLabels(Map<Point, String> added) {
        SortedMap<Point, String> more = new TreeMap<>(labels);
        added.forEach((point, text) -> {
            if (view.contains(point)) {
                more.put(point, shortened(text));
            }
        });
        return new Diagram(position, view, marks, more, strokes, ownership);
    }

    public Diagram withStrokes(List<Stroke> added) {
        List<Stroke> more = new ArrayList<>(strokes);
        added.stream()
                .filter(stroke -> view.contains(stroke.from()) && view.contains(stroke.to()))
                .forEach(more::add);
        return new Diagram(position, view, marks, labels, List.copyOf(more), ownership);
    }

    public Diagram withOwnership(Forecast estimate) {
        return new Diagram(position, view, marks, labels, strokes, estimate);
    }

    /** The same diagram, showing only a rectangle that lies on the board. */
    public Diagram croppedTo(Rectangle part) {
        Diagram cropped = new Diagram(position, part, new EnumMap<>(Mark.class), new TreeMap<>(), List.of(), ownership);
        for (Mark mark : marks.keySet()) {
            cropped = cropped.with(mark, points(mark));
        }
        return cropped.withLabels(labels).withStrokes(strokes);
    }

    /** The part that a book would print: all stones and signs with some room, up to any edge that is near. */
    public Rectangle occupiedPart() {
        List<Point> used = new ArrayList<>(labels.keySet());
        used.addAll(stones(Color.BLACK));
        used.addAll(stones(Color.WHITE));
        marks.values().forEach(used::addAll);
        strokes.forEach(stroke -> used.addAll(List.of(stroke.from(), stroke.to())));
        if (used.isEmpty()) {
            return view;
        }
        Rectangle tight = Rectangle.around(used);
        BoardSize size = position.size();
        return new Rectangle(
                startWithRoom(tight.left()),
                startWithRoom(tight.top()),
                endWithRoom(tight.right(), size.width() - 1),
                endWithRoom(tight.bottom(), size.height() - 1));
    }

    private static int startWithRoom(int line) {
        return line <= EDGE_REACH ? 0 : line - ROOM;
    }

    private static int endWithRoom(int line, int edge) {
        return edge - startWithRoom(edge - line);
    }

    private static String shortened(String label) {
        return label.codePointCount(0, label.length()) <= MAX_LABEL_LENGTH
                ? label
                : label.substring(0, label.offsetByCodePoints(0, MAX_LABEL_LENGTH - 1)) + "…";
    }

    public Position position() {
        return position;
    }

    /** The part of the board that is shown. */
    public Rectangle view() {
        return view;
    }

    public boolean isCropped() {
        return !view.equals(Rectangle.of(position.size()));
    }

    /** The stones in view. */
    public List<Point> stones(Color color) {
        return position.stones(color).stream().filter(view::contains).toList();
    }

    public SortedSet<Point> points(Mark mark) {
        return Collections.unmodifiableSortedSet(marks.getOrDefault(mark, Collections.emptySortedSet()));
    }

    public SortedMap<Point, String> labels() {
        return Collections.unmodifiableSortedMap(labels);
    }

    public List<Stroke> strokes() {
        return strokes;
    }

    /** Null unless the points are shaded by their likely owner. */
    public @Nullable Forecast ownership() {
        return ownership;
    }
}
