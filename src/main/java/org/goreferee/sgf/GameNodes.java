package org.goreferee.sgf;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.rules.Move;
import org.goreferee.rules.Setup;
import org.goreferee.sgf.NodeReader.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** What each node of a game does, from one pass that checks them all. Setup and marks are read again when needed. */
final class GameNodes {

    private final SyntaxTree tree;
    private final int root;
    private final Dialect dialect;
    private final @Nullable Move[] moves;
    private final BitSet setups = new BitSet(0);
    private final BitSet losses = new BitSet(0);
    private final Map<Property, Given> given = new EnumMap<>(Property.class);
    private final StoredSettings settings;
    private @Nullable NodeReader rereader;
    private int setupPoints;

    /** Game information is taken from the nodes of the given line. */
    GameNodes(SyntaxTree tree, int game, Line line, Findings findings) {
        this.tree = tree;
        root = tree.root(game);
        dialect = new Dialect(tree, root);
        moves = new Move[tree.endNode(game) - root];
        NodeReader reader = new NodeReader(tree, root, dialect, findings);
        BoardSize size = dialect.size();
        byte[] text = tree.text().bytes();
        for (int index = 0; index < moves.length; index++) {
            int node = root + index;
            if (index > 0 && tree.parent(node) != node - 1) {
                reader.backTo(tree.parent(node));
            }
            Move move =
                    size != null && index > 0 && tree.isBareMove(node) ? bareMove(text, tree.offset(node), size) : null;
            moves[index] = move != null ? move : readInFull(reader, node, line);
        }
        settings = reader.settings();
    }

    private static @Nullable Move bareMove(byte[] text, int offset, BoardSize size) {
        int column = text[offset + 3] - 'a';
        int row = text[offset + 4] - 'a';
        return PointReader.isPlain(column, row, size)
                ? Move.stone(text[offset + 1] == 'B' ? Color.BLACK : Color.WHITE, Point.of(column, row))
                : null;
    }

    private @Nullable Move readInFull(NodeReader reader, int node, Line line) {
        reader.read(node, null);
        if (reader.hasSetup()) {
            setups.set(node - root);
            setupPoints += reader.setupPoints();
            if (setupPoints > SgfLimits.SETUP_POINTS) {
                throw new LimitExceededException(Limit.SETUP_POINTS, SgfLimits.SETUP_POINTS);
            }
        }
        if (reader.lostMove()) {
            losses.set(node - root);
        }
        if (!reader.given().isEmpty() && line.indexOf(node) >= 0) {
            given.putAll(reader.given());
        }
        return reader.move();
    }

    Dialect dialect() {
        return dialect;
    }

    StoredSettings settings() {
        return settings;
    }

    int setupPoints() {
        return setupPoints;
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

    @Nullable
    Move move(int node) {
        return moves[node - root];
    }

    boolean hasSetup(int node) {
        return setups.get(node - root);
    }

    boolean hasLoss(int node) {
        return losses.get(node - root) || tree.isDamaged(node);
    }

    Setup setup(int node) {
        return reread(node).setup();
    }

    @Nullable
    Territory territory(int node) {
        return tree.isBareMove(node) ? null : reread(node).territory();
    }

    private NodeReader reread(int node) {
        if (rereader == null) {
            rereader = new NodeReader(tree, root, dialect, Findings.discarding());
        }
        rereader.read(node, null);
        return rereader;
    }
}
