package org.goreferee.diagram;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.goreferee.board.Point;
import org.goreferee.board.Position;

/** What to draw: a position, marks, and short labels such as letters and move numbers. Immutable. */
public final class Diagram {
    private final Position position;
    private final Map<Mark, SortedSet<Point>> marks;
    private final SortedMap<Point, String> labels;

    private Diagram(Position position, Map<Mark, SortedSet<Point>> marks, SortedMap<Point, String> labels) {
        this.position = position;
        this.marks = marks;
        this.labels = labels;
    }

    public static Diagram of(Position position) {
        return new Diagram(position, new EnumMap<>(Mark.class), new TreeMap<>());
    }

    public Diagram with(Mark mark, Collection<Point> points) {
        SortedSet<Point> marked = new TreeSet<>(points(mark));
        marked.addAll(points);
        Map<Mark, SortedSet<Point>> more = new EnumMap<>(marks);
        more.put(mark, marked);
        return new Diagram(position, more, labels);
    }

    public Diagram withLabels(Map<Point, String> added) {
        SortedMap<Point, String> more = new TreeMap<>(labels);
        more.putAll(added);
        return new Diagram(position, marks, more);
    }

    public Position position() {
        return position;
    }

    public SortedSet<Point> points(Mark mark) {
        return Collections.unmodifiableSortedSet(marks.getOrDefault(mark, Collections.emptySortedSet()));
    }

    public SortedMap<Point, String> labels() {
        return Collections.unmodifiableSortedMap(labels);
    }
}
