package org.goreferee.sgf;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Damage;
import org.goreferee.record.GameTree;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.record.TreeShape;
import org.goreferee.record.Variation;
import org.goreferee.sgf.GivenInfo.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** One pass over the nodes of a game, which checks them all and notes what each does. Nodes count from the game's root. */
final class GameNodes {
    /** A node's setup or marks take some memory beyond their points. It is charged to the limit as this many points. */
    private static final int NODE_OVERHEAD = 16;

    private static final int MERGED_GAME_OVERHEAD = 64;

    private final SyntaxTree syntax;
    private final int root;
    private final Dialect dialect;
    private final Variation line;
    private final NodeReader reader;
    private final GameTree.Builder builder;
    private final Map<Property, Given> given = new EnumMap<>(Property.class);
    private final Map<Integer, TerritoryMarks> marks = new HashMap<>();
    private int lossNode = TreeShape.NONE;
    private boolean lostMoveEarlier;
    private int pointsKept;

    /** Game information, marks and losses are taken from the line that a path chooses. */
    GameNodes(SyntaxTree syntax, int game, List<Integer> path, Findings findings) {
        this.syntax = syntax;
        root = syntax.root(game);
        TreeShape shape = new TreeShape(syntax.endNode(game) - root, node -> syntax.parent(root + node) - root);
        line = new Variation(shape, path);
        dialect = new Dialect(syntax, root);
        builder = new GameTree.Builder(shape);
        reader = new NodeReader(syntax, root, dialect, null, findings);
        for (int node = 0; node < shape.size(); node++) {
            builder.node(node, syntax.offset(root + node));
            if (shape.parent(node) != node - 1) {
                reader.given().backTo(root + shape.parent(node));
            }
            if (!readBareMove(node)) {
                readInFull(node);
            }
            if (syntax.isDamaged(root + node)) {
                noteLoss(node);
            }
        }
    }

    /** Nearly every node is like {@code ;B[pd]}, and needs no checks. */
    private boolean readBareMove(int node) {
        BoardSize size = dialect.size();
        if (size == null || node == 0 || !syntax.isBareMove(root + node)) {
            return false;
        }
        byte[] text = syntax.text().bytes();
        int name = syntax.offset(root + node) + 1;
        int column = text[name + 2] - 'a';
        int row = text[name + 3] - 'a';
        if (!PointReader.isPlain(column, row, size)) {
            return false;
        }
        builder.move(node, Move.stone(text[name] == 'W' ? Color.WHITE : Color.BLACK, column, row), name);
        return true;
    }

    private void readInFull(int node) {
        reader.read(root + node, null);
        Move move = reader.move();
        if (move != null) {
            builder.move(node, move, reader.moveOffset());
        }
        if (reader.hasSetup()) {
            keep(reader.setupPoints());
            builder.setup(node, reader.setup());
        }
        if (reader.lostMove()) {
            noteLoss(node);
        }
        lostMoveEarlier |= reader.privates().lostMoveEarlier() && line.indexOf(node) >= 0;
        if (!reader.given().inNode().isEmpty() && !reader.given().isInherited(Property.RU) && line.indexOf(node) < 0) {
            keep(MERGED_GAME_OVERHEAD);
            builder.mergedGame(
                    node,
                    InfoReader.rulesOnly(dialect.size(), reader.given().inNode().get(Property.RU)));
        }
        TerritoryMarks marked = reader.territory();
        if ((marked != null || !reader.given().inNode().isEmpty()) && line.indexOf(node) >= 0) {
            given.putAll(reader.given().inNode());
            // Some programs write empty marks without having counted.
            if (marked != null && (marked.size() > 0 || dialect.isOwn())) {
                keep(marked.size());
                marks.put(node, marked);
            }
        }
    }

    private void keep(int points) {
        pointsKept += points + NODE_OVERHEAD;
        if (pointsKept > ReadLimits.MAX_SETUP_POINTS) {
            throw new LimitExceeded(Limit.SETUP_POINTS, ReadLimits.MAX_SETUP_POINTS);
        }
    }

    private void noteLoss(int node) {
        if (lossNode == TreeShape.NONE && line.indexOf(node) >= 0) {
            lossNode = node;
        }
    }

    Dialect dialect() {
        return dialect;
    }

    Variation line() {
        return line;
    }

    GameTree tree() {
        return builder.tree();
    }

    void replaceSetup(int node, Setup setup) {
        builder.setup(node, setup);
    }

    void readAnnotations() {
        BoardSize size = dialect.size();
        if (size != null) {
            new AnnotationReader(syntax, root, size, dialect, new NodeBoards(tree(), size)).readInto(builder, line);
        }
    }

    Map<Integer, TerritoryMarks> marks() {
        return marks;
    }

    /** The first node of the line in or after which a move was lost, or none. */
    int lossNode() {
        return lossNode;
    }

    /** What the damage to this file, or to the one that it was written from, leaves in doubt. */
    Set<RecordDoubt> damageDoubts(Findings findings) {
        Set<RecordDoubt> doubts = Damage.doubts(findings, lostMoveEarlier || lossNode != TreeShape.NONE);
        if (reader.privates().lostStonesEarlier()) {
            doubts.add(RecordDoubt.STONES_MISSING);
        }
        return doubts;
    }

    boolean komiUnreadable() {
        return reader.komiUnreadable();
    }

    /** The node that holds the line's game information, or else the one to add it to. That is the root, except in a tree of merged games, where the root belongs to all of them. */
    int infoNode() {
        int first = given.values().stream().mapToInt(Given::offset).min().orElse(-1);
        if (first >= 0) {
            return syntax.nodeAt(first) - root;
        }
        return tree().hasMergedGames() ? line.node(line.length() - 1) : 0;
    }

    /** Where handicap stones that the record left out are put. */
    int handicapNode() {
        return tree().hasMergedGames() ? infoNode() : 0;
    }

    StoredSettings settings() {
        return reader.privates().settings();
    }

    @Nullable
    Given given(Property property) {
        return given.get(property);
    }

    /** The clean value of a property of game information. */
    @Nullable
    String value(Property property) {
        Given found = given.get(property);
        return found == null ? null : found.value();
    }
}
