package org.goreferee.sgf;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.ExpectedValue;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.Property.Role;
import org.goreferee.sgf.syntax.Property.Type;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.goreferee.sgf.values.Amount;
import org.jspecify.annotations.Nullable;

/**
 * Reads the nodes of one game: checks the type and place of each property, and says what the node does. The writer uses
 * it too, so that what is written is exactly what was understood.
 */
final class NodeReader {

    private final SyntaxTree tree;
    private final int root;
    private final Dialect dialect;
    private final Findings findings;
    private final PropertyCursor cursor;
    private final ValueReader values;
    private final @Nullable PointReader points;
    private final PrivateReader privates;
    private final Combinations combinations;

    private final Set<Property> present = EnumSet.noneOf(Property.class);
    private final Set<Property> valued = EnumSet.noneOf(Property.class);
    private final GivenInfo given = new GivenInfo();

    private int node;
    private @Nullable CleanNode clean;
    private @Nullable Move move;
    private @Nullable Color toPlay;
    private int moveOffset;
    private boolean komiUnreadable;
    private boolean lostMove;
    private String overtime = "";

    /** Only the writer needs boards, to tell which sign an old mark is. */
    NodeReader(SyntaxTree tree, int root, Dialect dialect, @Nullable NodeBoards boards, Findings findings) {
        this.tree = tree;
        this.root = root;
        this.dialect = dialect;
        this.findings = findings;
        cursor = new PropertyCursor(tree);
        values = new ValueReader(dialect, findings);
        BoardSize size = dialect.size();
        points = size == null ? null : new PointReader(size, dialect, findings);
        combinations = new Combinations(findings);
        privates = new PrivateReader(cursor, points, boards, findings);
    }

    /** Reads a node, and if asked collects its clean form. */
    void read(int readNode, @Nullable CleanNode cleanForm) {
        node = readNode;
        clean = cleanForm;
        move = null;
        toPlay = null;
        lostMove = false;
        combinations.startNode();
        overtime = "";
        present.clear();
        valued.clear();
        given.startNode(node);
        privates.startNode(node - root);
        if (points != null) {
            points.startNode();
        }
        for (cursor.open(node); cursor.nextProperty(); ) {
            readProperty();
        }
        if (points != null && present.contains(Property.AE)) {
            // AE is read last, so that AB and AW win where they name the same point.
            for (cursor.open(node); cursor.find(Property.AE); ) {
                do {
                    points.readPoints(cursor, Property.AE, clean);
                } while (cursor.nextValue());
            }
        }
        moveOvertime();
        checkCombinations();
    }

    @Nullable
    Move move() {
        return move;
    }

    int moveOffset() {
        return moveOffset;
    }

    boolean lostMove() {
        return lostMove;
    }

    boolean hasSetup() {
        return toPlay != null || setupPoints() > 0;
    }

    int setupPoints() {
        return points == null ? 0 : points.setupCount();
    }

    Setup setup() {
        return new Setup(pointsOf(Property.AB), pointsOf(Property.AW), pointsOf(Property.AE), toPlay);
    }

    @Nullable
    TerritoryMarks territory() {
        boolean black = present.contains(Property.TB);
        boolean white = present.contains(Property.TW);
        return black || white ? new TerritoryMarks(pointsOf(Property.TB), pointsOf(Property.TW), black && white) : null;
    }

    /** Whether a node so far had a KM that could not be read. */
    boolean komiUnreadable() {
        return komiUnreadable;
    }

    GivenInfo given() {
        return given;
    }

    PrivateReader privates() {
        return privates;
    }

    private List<Point> pointsOf(Property property) {
        return points == null ? List.of() : points.pointsOf(property);
    }

    private void readProperty() {
        Property written = node == root ? dialect.meaning(cursor) : cursor.property();
        Property property = dialect.isSetupAsMove(cursor) ? Property.AB : written;
        if (!property.isStandard()) {
            privates.read(clean);
            return;
        }
        if (property != cursor.property()) {
            findings.add(Code.PROPERTY_ALIAS, cursor.offset(), cursor.name(), property.name());
        }
        if (!present.add(property)) {
            findings.add(Code.REPEATED_PROPERTY, cursor.offset(), property.name());
        }
        if (property.role() == Role.ROOT && node != root) {
            findings.add(Code.MISPLACED_ROOT_PROPERTY, cursor.offset(), property.name());
        }
        readValue(property, "\n");
        for (int count = 2; cursor.nextValue(); count++) {
            if (count == 2 && !property.type().isList() && property.role() != Role.MOVE) {
                findings.add(Code.EXTRA_VALUE, cursor.valueOffset(), property.name());
            }
            readValue(property, property.type() == Type.TEXT && cursor.followsOpenBracket() ? "\\][" : "\n");
        }
    }

    private void readValue(Property property, String separator) {
        switch (property.type()) {
            case MOVE, POINTS, POINTS_OR_NONE, POINT_PAIRS, LABELS -> readOnBoard(property);
            case TEXT -> readComment(property, separator);
            default -> readSingle(property);
        }
    }

    private void readOnBoard(Property property) {
        if (points == null) {
            if (clean != null) {
                clean.copy(property.name(), cursor);
            }
        } else if (property.type() == Type.MOVE) {
            readMove(points);
        } else if (property.type() == Type.POINT_PAIRS) {
            points.readPair(cursor, clean);
        } else if (property.type() == Type.LABELS) {
            points.readLabel(cursor, clean);
        } else if (property != Property.AE) {
            points.readPoints(cursor, property, clean);
        } else if (clean != null) {
            clean.reserve(property.name());
        }
    }

    private void readMove(PointReader reader) {
        Move read = reader.move(cursor);
        if (read != null && move == null) {
            move = read;
            moveOffset = cursor.offset();
            Point point = read.point();
            if (clean != null) {
                clean.add(cursor.name(), point == null ? "" : reader.name(point));
            }
        } else if (read == null || !read.equals(move)) {
            if (read != null) {
                findings.add(Code.EXTRA_MOVE, cursor.valueOffset(), cursor.name(), cursor.value());
            }
            lostMove = true;
            keepOriginal();
        }
    }

    private void readComment(Property property, String separator) {
        if (property == Property.GC && !cursor.isBlank() && !cursor.isTooLong() && !given.has(property)) {
            given.give(property, cursor.lines().strip(), cursor.offset());
        }
        if (clean == null) {
            return;
        }
        if (cursor.isBlank()) {
            clean.addBlank(property.name());
        } else if (valued.add(property)) {
            clean.copy(property.name(), cursor);
        } else {
            clean.join(property.name(), separator, cursor);
        }
    }

    private void readSingle(Property property) {
        Type type = property.type();
        boolean isText = type == Type.SIMPLE_TEXT || type == Type.TEXT_PAIR || type == Type.FIGURE;
        if (cursor.isBlank() && type != Type.NONE && type != Type.DOUBLE) {
            if (!isText) {
                findings.add(Code.EMPTY_VALUE, cursor.offset(), property.name());
            } else if (clean != null && property.role() != Role.ROOT) {
                clean.addBlank(property.name());
            }
        } else if (property.role() == Role.ROOT) {
            readRootValue(property);
        } else if (valued.contains(property) || isGivenEarlier(property)) {
            keepOriginal();
        } else if (property == Property.RE || property == Property.DT || property == Property.RU || !isText) {
            readTyped(property, isText);
        } else {
            readText(property);
        }
    }

    /** Checks a property of the root. Only ST is copied, because the writer makes its own header. */
    private void readRootValue(Property property) {
        boolean first = !valued.contains(property);
        boolean counts = property == Property.SZ || property == Property.GM
                ? first && dialect.decidesBoard(cursor.offset())
                : first && node == root;
        valued.add(property);
        if (property == Property.AP) {
            if (clean != null && !cursor.value().startsWith(Dialect.OWN_APPLICATION)) {
                keepOriginal();
            }
        } else if (counts && property != Property.CA) {
            String value = values.read(property, cursor.value(), cursor.offset());
            if (value == null) {
                keepOriginal();
            } else if (clean != null && property == Property.ST) {
                clean.add(property.name(), value);
            }
        } else if (property != Property.CA && property != Property.FF) {
            keepOriginal();
        }
    }

    private boolean isGivenEarlier(Property property) {
        if (!given.isInherited(property)) {
            return false;
        }
        findings.add(Code.REPEATED_GAME_INFO, cursor.offset(), property.name());
        return true;
    }

    private void readText(Property property) {
        boolean isPlayer = property == Property.PB || property == Property.PW;
        if (isPlayer && cursor.isTooLong()) {
            findings.add(
                    Code.INVALID_VALUE, cursor.offset(), property.name(), cursor.value(), ExpectedValue.NAME.phrase());
            keepOriginal();
            return;
        }
        if (property == Property.FG && !isFigure(cursor.value())) {
            findings.add(Code.INVALID_VALUE, cursor.offset(), "FG", cursor.value(), ExpectedValue.FIGURE.phrase());
            keepOriginal();
            return;
        }
        accept(property, property.role() == Role.GAME_INFO ? cursor.value() : null);
        if (clean != null) {
            clean.copy(property.name(), cursor);
        }
    }

    private static boolean isFigure(String value) {
        return Amount.isStandard(value.substring(0, Math.max(0, value.indexOf(':'))), true);
    }

    /** RE, DT and RU are text to FF[4], so they stay where they are even if they cannot be read. */
    private void readTyped(Property property, boolean isText) {
        String value = values.read(property, cursor.value(), cursor.offset());
        if (value == null && !isText) {
            komiUnreadable |= property == Property.KM;
            keepOriginal();
            return;
        }
        accept(property, value);
        overtime = property == Property.TM ? values.overtime() : overtime;
        if (property == Property.PL) {
            toPlay = "B".equals(value) ? Color.BLACK : Color.WHITE;
        }
        if (clean != null && value == null) {
            clean.copy(property.name(), cursor);
        } else if (clean != null && value != null) {
            clean.add(property.name(), CleanNode.escape(value));
            if (values.wasRespelled() && (isText || property == Property.TM || property == Property.KM)) {
                keepOriginal();
            }
        }
    }

    private void accept(Property property, @Nullable String value) {
        combinations.add(property, cursor.offset(), valued);
        valued.add(property);
        if (property.role() == Role.GAME_INFO) {
            if (given.isOnlyInherited()) {
                findings.add(Code.SPLIT_GAME_INFO, cursor.offset(), property.name());
            }
            given.give(property, value, cursor.offset());
        }
    }

    /** Overtime that was written into TM becomes OT, unless the game has one. */
    private void moveOvertime() {
        GivenInfo.Given time = given.inNode().get(Property.TM);
        if (!overtime.isEmpty() && time != null && !given.has(Property.OT)) {
            given.give(Property.OT, overtime, time.offset());
            if (clean != null) {
                clean.add(Property.OT.name(), CleanNode.escape(overtime));
            }
        }
    }

    private void checkCombinations() {
        if (move == null && hasSetup()) {
            combinations.reportClockInSetup();
        }
        if (move != null && hasSetup()) {
            findings.add(Code.MOVE_AND_SETUP, tree.offset(node));
        } else if (move != null && node == root) {
            findings.add(Code.MOVE_IN_ROOT, tree.offset(node));
        }
        if (!present.contains(Property.B) && !present.contains(Property.W)) {
            combinations.reportMissingMove();
        }
    }

    private void keepOriginal() {
        if (clean != null) {
            clean.addOriginal(cursor);
        }
    }
}
