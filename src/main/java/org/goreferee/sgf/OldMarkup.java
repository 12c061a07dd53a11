package org.goreferee.sgf;

import java.util.Objects;
import org.goreferee.Node.Label;
import org.goreferee.Point;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.jspecify.annotations.Nullable;

/**
 * Reads the two properties of FF[3] that FF[4] dropped. {@code L} labels its points A, B and so on. {@code M} marks its
 * points, with a triangle on a stone and a cross elsewhere.
 */
final class OldMarkup {
    private static final int LETTERS = 26;

    private final PointReader points;
    private final @Nullable NodeBoards boards;
    private int node;
    private int labels;

    /** Without boards every mark is taken for a cross, which is enough to check a file. */
    OldMarkup(PointReader points, @Nullable NodeBoards boards) {
        this.points = points;
        this.boards = boards;
    }

    /** Nodes count from the game's root. */
    void startNode(int next) {
        node = next;
        labels = 0;
    }

    /** The property of FF[4] that a value stands for; null if it is no old markup. */
    @Nullable
    Property meaning(PropertyCursor cursor) {
        String name = cursor.property() == Property.PRIVATE ? cursor.name() : "";
        Point point = name.equals("L") || name.equals("M") ? points.onBoard(cursor.value()) : null;
        if (point == null) {
            return null;
        }
        if (name.equals("L")) {
            return Property.LB;
        }
        return boards != null && boards.hasStone(node, point) ? Property.TR : Property.MA;
    }

    /** The next label of the node, for a value that means LB. After Z come numbers, from 27. */
    Label nextLabel(PropertyCursor cursor) {
        String text = labels < LETTERS ? Character.toString('A' + labels) : Integer.toString(labels + 1);
        labels++;
        return new Label(Objects.requireNonNull(points.onBoard(cursor.value())), text);
    }
}
