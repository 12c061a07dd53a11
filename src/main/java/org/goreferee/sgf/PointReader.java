package org.goreferee.sgf;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.goreferee.BoardSize;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Node.Label;
import org.goreferee.Node.Stroke;
import org.goreferee.Point;
import org.goreferee.board.PointMask;
import org.goreferee.diagnostic.ExpectedValue;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.jspecify.annotations.Nullable;

/** Reads the values of a node that are moves, points, rectangles, arrows and labels. */
final class PointReader {

    /** More arrows than this in one node are not compared, which bounds the memory. */
    private static final int MAX_DRAWN = 10_000;

    /** Up to this size {@code tt} is off the board, and means a pass. */
    private static final int MAX_SIDE_WITH_TT_PASS = 19;

    /** The letters just before {@code aa}, which some programs write for a pass. */
    private static final String BEFORE_FIRST_POINT = "``";

    private final BoardSize size;
    private final Dialect dialect;
    private final Findings findings;
    private final Map<Property, PointMask> points = new EnumMap<>(Property.class);

    /** The points taken in each family of properties that may not share one, by the family's first member. */
    private final Map<Property, PointMask> taken = new EnumMap<>(Property.class);

    /** The labels, arrows and lines of the node, each of which may stand only once. */
    private final Set<String> drawn = new HashSet<>();

    PointReader(BoardSize size, Dialect dialect, Findings findings) {
        this.dialect = dialect;
        this.size = size;
        this.findings = findings;
    }

    void startNode() {
        drawn.clear();
        if (!points.isEmpty()) {
            points.clear();
            taken.clear();
        }
    }

    /** The points that a property of the node names, in reading order. */
    List<Point> pointsOf(Property property) {
        PointMask set = points.get(property);
        return set == null ? List.of() : set.toList();
    }

    /** The smallest rectangle around the points of a property of the node, found without listing them; null if it has none. */
    @Nullable
    Rectangle boundsOf(Property property) {
        PointMask set = points.get(property);
        long columns = 0;
        long rows = 0;
        for (int row = 0; set != null && row < size.height(); row++) {
            columns |= set.row(row);
            rows |= set.row(row) == 0 ? 0 : 1L << row;
        }
        return rows == 0 ? null : new Rectangle(first(columns), first(rows), last(columns), last(rows));
    }

    private static int first(long bits) {
        return Long.numberOfTrailingZeros(bits);
    }

    private static int last(long bits) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
    }

    int setupCount() {
        PointMask set = taken.get(Property.AB);
        return set == null ? 0 : set.size();
    }

    /** The move in a value, which may be off the board; null if it is no move at all. */
    @Nullable
    Move move(PropertyCursor cursor) {
        Color color = cursor.property() == Property.B ? Color.BLACK : Color.WHITE;
        if (cursor.length() == 2) {
            int column = cursor.at(0) - 'a';
            int row = cursor.at(1) - 'a';
            if (isPlain(column, row, size)) {
                return Move.stone(color, Point.of(column, row));
            }
        }
        String text = cursor.value();
        String compact = compact(text);
        if (text.isEmpty() || (text.equals("tt") && hasTtPass())) {
            return Move.pass(color);
        }
        Point point = point(compact);
        boolean justPastCorner = point != null && point.column() == size.width() && point.row() == size.height();
        if (compact.equalsIgnoreCase("pass")
                || compact.equals(BEFORE_FIRST_POINT)
                || (compact.equalsIgnoreCase("tt") && hasTtPass())
                || (justPastCorner && dialect.passesAt(compact))) {
            findings.add(Code.NONSTANDARD_VALUE, cursor.offset(), cursor.name(), text, "");
            return Move.pass(color);
        }
        if (point == null) {
            findings.add(Code.INVALID_MOVE, cursor.offset(), cursor.name(), text);
            return null;
        }
        reportSpelling(cursor, text, name(point));
        return Move.stone(color, point);
    }

    /** Whether two bytes, each less 'a', are small letters that name a point of the board. */
    static boolean isPlain(int column, int row, BoardSize size) {
        int letters = 'z' - 'a' + 1;
        return column >= 0
                && row >= 0
                && column < Math.min(size.width(), letters)
                && row < Math.min(size.height(), letters);
    }

    /** Reads one value of a list of points as a value of the given property, whatever name the file has for it. */
    void readPoints(PropertyCursor cursor, Property property, @Nullable CleanNode clean) {
        points.computeIfAbsent(property, key -> new PointMask(size));
        if (cursor.isBlank()) {
            if (property.type() == Property.Type.POINTS) {
                findings.add(Code.EMPTY_VALUE, cursor.offset(), cursor.name());
            } else if (clean != null) {
                clean.addBlank(property.name());
            }
            return;
        }
        int column = cursor.at(0) - 'a';
        int row = cursor.at(cursor.length() - 1) - 'a';
        if (cursor.length() == 2 && isPlain(column, row, size)) {
            addRectangle(cursor, property, Point.of(column, row), Point.of(column, row), clean);
            return;
        }
        String text = cursor.value();
        // Some scripts join the points with commas instead of giving each its brackets.
        String[] items = compact(text).split(",", -1);
        Point[] corners = new Point[2 * items.length];
        for (int index = 0; index < items.length; index++) {
            if (!readCorners(items[index], corners, 2 * index)) {
                reject(cursor, property, ExpectedValue.POINT, clean);
                return;
            }
        }
        StringJoiner spelling = new StringJoiner("][");
        for (int at = 0; at < corners.length; at += 2) {
            spelling.add(rectangle(corners[at], corners[at + 1]));
            addRectangle(cursor, property, corners[at], corners[at + 1], clean);
        }
        reportSpelling(cursor, text, spelling.toString());
    }

    /** Stores the top left and the bottom right corner of a point or a rectangle, if it is one on the board. */
    private boolean readCorners(String text, Point[] corners, int at) {
        int colon = text.indexOf(':');
        Point first = onBoard(colon < 0 ? text : text.substring(0, colon));
        Point second = colon < 0 ? first : onBoard(text.substring(colon + 1));
        if (first == null || second == null) {
            return false;
        }
        corners[at] = Point.of(Math.min(first.column(), second.column()), Math.min(first.row(), second.row()));
        corners[at + 1] = Point.of(Math.max(first.column(), second.column()), Math.max(first.row(), second.row()));
        return true;
    }

    private void addRectangle(
            PropertyCursor cursor, Property property, Point from, Point to, @Nullable CleanNode clean) {
        PointMask set = Objects.requireNonNull(points.get(property));
        PointMask used = taken.computeIfAbsent(family(property), key -> new PointMask(size));
        long columns = PointMask.columns(from.column(), to.column());
        Point repeated = null;
        for (int row = from.row(); row <= to.row() && repeated == null; row++) {
            long overlap = used.row(row) & columns;
            repeated = overlap == 0 ? null : Point.of(Long.numberOfTrailingZeros(overlap), row);
        }
        if (repeated != null) {
            findings.add(Code.REPEATED_POINT, cursor.valueOffset(), cursor.name(), name(repeated));
            if (clean != null
                    && family(property) == Property.CR
                    && (set.row(repeated.row()) >>> repeated.column() & 1) == 0) {
                clean.addOriginal(cursor);
            }
        } else if (clean != null) {
            clean.add(property.name(), rectangle(from, to));
        }
        for (int row = from.row(); row <= to.row(); row++) {
            long fresh = columns & ~used.row(row);
            used.add(row, fresh);
            set.add(row, fresh);
            while (repeated != null && clean != null && fresh != 0) {
                int left = Long.numberOfTrailingZeros(fresh);
                int right = left + Long.numberOfTrailingZeros(~(fresh >>> left)) - 1;
                clean.add(property.name(), rectangle(Point.of(left, row), Point.of(right, row)));
                fresh &= ~PointMask.columns(left, right);
            }
        }
    }

    /** The arrow or line in a value; null if it is none. */
    @Nullable
    Stroke stroke(PropertyCursor cursor) {
        String text = compact(cursor.value());
        int colon = text.indexOf(':');
        Point from = colon < 0 ? null : onBoard(text.substring(0, colon));
        Point to = onBoard(text.substring(colon + 1));
        return from == null || to == null || from.equals(to)
                ? null
                : new Stroke(from, to, cursor.property() == Property.AR);
    }

    void readPair(PropertyCursor cursor, @Nullable CleanNode clean) {
        Stroke stroke = stroke(cursor);
        if (stroke == null) {
            reject(cursor, cursor.property(), ExpectedValue.TWO_POINTS, clean);
            return;
        }
        Point from = stroke.from();
        Point to = stroke.to();
        boolean reversed = cursor.property() == Property.LN && from.compareTo(to) > 0;
        if (isFirstUse(
                        cursor,
                        cursor.property(),
                        reversed ? name(to) + ":" + name(from) : name(from) + ":" + name(to),
                        clean)
                && clean != null) {
            clean.add(cursor.name(), name(from) + ":" + name(to));
        }
    }

    /** The label in a value; null if it is none. */
    @Nullable
    Label label(PropertyCursor cursor) {
        String text = cursor.value();
        Point point = text.indexOf(':') == 2 ? onBoard(text.substring(0, 2)) : null;
        return point == null ? null : new Label(point, text.substring(3));
    }

    void readLabel(PropertyCursor cursor, @Nullable CleanNode clean) {
        Label label = label(cursor);
        if (label == null) {
            reject(cursor, Property.LB, ExpectedValue.LABEL, clean);
        } else {
            addLabel(cursor, label, clean);
        }
    }

    void addLabel(PropertyCursor cursor, Label label, @Nullable CleanNode clean) {
        if (isFirstUse(cursor, Property.LB, name(label.point()), clean) && clean != null) {
            clean.add(
                    Property.LB.name(),
                    name(label.point()) + ":" + CleanNode.escape(label.text()).replace(":", "\\:"));
        }
    }

    private boolean isFirstUse(PropertyCursor cursor, Property property, String place, @Nullable CleanNode clean) {
        if (drawn.size() >= MAX_DRAWN || drawn.add(property.name() + place)) {
            return true;
        }
        findings.add(Code.REPEATED_POINT, cursor.valueOffset(), cursor.name(), place);
        if (clean != null) {
            clean.addOriginal(cursor);
        }
        return false;
    }

    private void reject(PropertyCursor cursor, Property property, ExpectedValue expected, @Nullable CleanNode clean) {
        if (property.role() == Property.Role.SETUP) {
            findings.add(Code.INVALID_SETUP, cursor.valueOffset(), cursor.name(), cursor.value());
        } else {
            findings.add(Code.INVALID_VALUE, cursor.valueOffset(), cursor.name(), cursor.value(), expected.phrase());
        }
        if (clean != null) {
            clean.addOriginal(cursor);
        }
    }

    private void reportSpelling(PropertyCursor cursor, String text, String clean) {
        if (!text.equals(clean)) {
            findings.add(Code.NONSTANDARD_VALUE, cursor.valueOffset(), cursor.name(), text, clean);
        }
    }

    private static Property family(Property property) {
        return switch (property) {
            case AW, AE -> Property.AB;
            case MA, SL, SQ, TR -> Property.CR;
            case TW -> Property.TB;
            default -> property;
        };
    }

    /** Mail programs break lines anywhere, even inside a point. */
    private static String compact(String text) {
        return text.replace(" ", "");
    }

    /** The point in a text; null if it names none of this board. */
    @Nullable
    Point onBoard(String text) {
        Point point = point(text);
        return point != null && size.contains(point) ? point : null;
    }

    /** Capitals name the lines from 27 on. On a board that has no such line they can only be meant as small letters. */
    private @Nullable Point point(String text) {
        Point point = Coordinates.SGF.parse(text, size);
        if (point == null
                || size.contains(point)
                || dialect.isOwn()
                || Math.max(size.width(), size.height()) > 'z' - 'a' + 1) {
            return point;
        }
        Point small = Coordinates.SGF.parse(text.toLowerCase(Locale.ROOT), size);
        return small != null && size.contains(small) ? small : point;
    }

    private boolean hasTtPass() {
        return size.width() <= MAX_SIDE_WITH_TT_PASS && size.height() <= MAX_SIDE_WITH_TT_PASS;
    }

    private String rectangle(Point from, Point to) {
        return from.equals(to) ? name(from) : name(from) + ":" + name(to);
    }

    String name(Point point) {
        return Coordinates.SGF.format(point, size);
    }
}
