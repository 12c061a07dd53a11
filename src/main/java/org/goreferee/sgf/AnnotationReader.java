package org.goreferee.sgf;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Clock;
import org.goreferee.Node.Judgement;
import org.goreferee.Node.Label;
import org.goreferee.Node.MarkShape;
import org.goreferee.Node.MarkedPoint;
import org.goreferee.Node.Stroke;
import org.goreferee.Point;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Annotations;
import org.goreferee.record.GameTree;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.TreeShape;
import org.goreferee.record.Variation;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/**
 * Reads the comments, marks, labels, clocks and judgements of one line, and the names of the branches that leave it. A faulty value is left
 * out without a word, since {@link NodeReader} has reported it.
 */
final class AnnotationReader {
    private static final List<Property> MARKS =
            Stream.of(MarkShape.values()).map(AnnotationReader::propertyOf).toList();

    private final int root;
    private final BoardSize size;
    private final PropertyCursor cursor;
    private final PointReader points;
    private final OldMarkup oldMarkup;
    private final ValueReader values;
    private int items;
    private int textBytes;

    AnnotationReader(SyntaxTree syntax, int root, BoardSize size, Dialect dialect, NodeBoards boards) {
        this.root = root;
        this.size = size;
        cursor = new PropertyCursor(syntax);
        points = new PointReader(size, dialect, Findings.discarding());
        oldMarkup = new OldMarkup(points, boards);
        values = new ValueReader(dialect, Findings.discarding());
    }

    void readInto(GameTree.Builder builder, Variation line) {
        TreeShape shape = builder.tree().shape();
        for (int node = 0; node < shape.size(); node++) {
            if (line.indexOf(node) >= 0) {
                countItems(1);
                builder.annotate(node, annotation(node));
            } else if (line.indexOf(shape.parent(node)) >= 0) {
                countItems(1);
                builder.annotate(node, Annotations.named(name(node)));
            }
        }
    }

    private Annotation annotation(int node) {
        oldMarkup.startNode(node);
        Rectangle view = readPointLists(node);
        return new Annotation(
                name(node), comment(node), marks(), labels(node), strokes(node), view, clocks(node), judgements(node));
    }

    private Map<Color, Clock> clocks(int node) {
        Map<Color, Clock> clocks = new EnumMap<>(Color.class);
        for (Color player : Color.values()) {
            String seconds = valueOf(node, Property.timeLeftOf(player));
            String periods = valueOf(node, Property.periodsLeftOf(player));
            if (seconds != null || periods != null) {
                clocks.put(
                        player,
                        Clock.ofSeconds(
                                seconds == null ? null : new BigDecimal(seconds),
                                periods == null ? null : Integer.valueOf(periods)));
            }
        }
        return clocks;
    }

    private List<Judgement> judgements(int node) {
        return Stream.of(Judgement.values())
                .filter(judgement -> valueOf(node, propertyOf(judgement)) != null)
                .toList();
    }

    private static Property propertyOf(Judgement judgement) {
        return switch (judgement) {
            case GOOD_MOVE -> Property.TE;
            case BAD_MOVE -> Property.BM;
            case DOUBTFUL_MOVE -> Property.DO;
            case INTERESTING_MOVE -> Property.IT;
            case GOOD_FOR_BLACK -> Property.GB;
            case GOOD_FOR_WHITE -> Property.GW;
        };
    }

    /** The clean form of a property's first value; null if the node has none that can be read. */
    private @Nullable String valueOf(int node, Property property) {
        return cursor.open(root + node).find(property) ? values.read(property, cursor.value(), cursor.offset()) : null;
    }

    /** Reads the marks in file order, so that the first on a point counts, and returns the view that the node sets. */
    private @Nullable Rectangle readPointLists(int node) {
        boolean resetsView = false;
        points.startNode();
        for (cursor.open(root + node); cursor.nextProperty(); ) {
            Property property = cursor.property();
            if (property == Property.VW || MARKS.contains(property)) {
                resetsView |= property == Property.VW && cursor.isBlank();
                do {
                    points.readPoints(cursor, property, null);
                } while (cursor.nextValue());
            } else if (property == Property.PRIVATE) {
                readOldMarks();
            }
        }
        Rectangle visible = points.boundsOf(Property.VW);
        return visible == null && resetsView ? Rectangle.of(size) : visible;
    }

    private void readOldMarks() {
        do {
            Property meant = oldMarkup.meaning(cursor);
            if (meant != null && meant != Property.LB) {
                points.readPoints(cursor, meant, null);
            }
        } while (cursor.nextValue());
    }

    private List<MarkedPoint> marks() {
        List<MarkedPoint> marks = new ArrayList<>();
        for (MarkShape shape : MarkShape.values()) {
            points.pointsOf(propertyOf(shape)).forEach(point -> marks.add(new MarkedPoint(point, shape)));
        }
        countItems(marks.size());
        return marks;
    }

    private static Property propertyOf(MarkShape shape) {
        return switch (shape) {
            case TRIANGLE -> Property.TR;
            case SQUARE -> Property.SQ;
            case CIRCLE -> Property.CR;
            case CROSS -> Property.MA;
            case SELECTED -> Property.SL;
        };
    }

    private @Nullable String name(int node) {
        if (!cursor.open(root + node).find(Property.N) || cursor.isBlank()) {
            return null;
        }
        countText();
        return cursor.value();
    }

    /** Several values are joined as in the clean file. */
    private @Nullable String comment(int node) {
        StringBuilder comment = new StringBuilder();
        forEachValue(node, Property.C, () -> {
            countText();
            if (!comment.isEmpty()) {
                comment.append(cursor.followsOpenBracket() ? "][" : "\n");
            }
            comment.append(cursor.lines());
        });
        return comment.isEmpty() ? null : comment.toString();
    }

    private List<Label> labels(int node) {
        Map<Point, Label> labels = new LinkedHashMap<>();
        forEachValue(node, Property.LB, () -> addLabel(points.label(cursor), labels));
        forEachValue(node, Property.PRIVATE, () -> {
            if (oldMarkup.meaning(cursor) == Property.LB) {
                addLabel(oldMarkup.nextLabel(cursor), labels);
            }
        });
        return List.copyOf(labels.values());
    }

    private void addLabel(@Nullable Label label, Map<Point, Label> labels) {
        if (label != null && !label.text().isBlank() && labels.putIfAbsent(label.point(), label) == null) {
            countItems(1);
            countText();
        }
    }

    private List<Stroke> strokes(int node) {
        Set<Stroke> strokes = new LinkedHashSet<>();
        for (Property property : List.of(Property.LN, Property.AR)) {
            forEachValue(node, property, () -> {
                Stroke stroke = points.stroke(cursor);
                if (stroke != null && strokes.add(stroke)) {
                    countItems(1);
                }
            });
        }
        return List.copyOf(strokes);
    }

    /** Runs an action with the cursor on each value that is not blank. */
    private void forEachValue(int node, Property property, Runnable action) {
        for (cursor.open(root + node); cursor.find(property); ) {
            do {
                if (!cursor.isBlank()) {
                    action.run();
                }
            } while (cursor.nextValue());
        }
    }

    private void countItems(int count) {
        items += count;
        if (items > ReadLimits.MAX_LINE_ANNOTATIONS) {
            throw new LimitExceeded(Limit.LINE_ANNOTATIONS, ReadLimits.MAX_LINE_ANNOTATIONS);
        }
    }

    private void countText() {
        textBytes += cursor.length();
        if (textBytes > ReadLimits.MAX_LINE_TEXT) {
            throw new LimitExceeded(Limit.LINE_TEXT, ReadLimits.MAX_LINE_TEXT);
        }
    }
}
