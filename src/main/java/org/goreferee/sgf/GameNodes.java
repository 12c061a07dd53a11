package org.goreferee.sgf;

import java.util.EnumMap;
import java.util.Map;
import org.goreferee.board.BoardSize;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.rules.Move;
import org.goreferee.rules.PackedMoves;
import org.goreferee.rules.Setup;
import org.goreferee.sgf.NodeReader.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/**
 * What each node of a game does, from one pass that checks them all. Marks, and setup after the root, are read again
 * when needed.
 */
final class GameNodes {

    private static final byte HAS_SETUP = 1;
    private static final byte LOST_MOVE = 2;

    private final SyntaxTree tree;
    private final int root;
    private final Dialect dialect;
    private final char[] moves;
    private final byte[] flags;
    private final Map<Property, Given> given = new EnumMap<>(Property.class);
    private final StoredSettings settings;
    private @Nullable NodeReader rereader;
    private @Nullable Setup rootSetup;
    private int setupPoints;

    /** Game information is taken from the nodes of the given line. */
    GameNodes(SyntaxTree tree, int game, Line line, Findings findings) {
        this.tree = tree;
        root = tree.root(game);
        dialect = new Dialect(tree, root);
        moves = new char[tree.endNode(game) - root];
        flags = new byte[moves.length];
        NodeReader reader = new NodeReader(tree, root, dialect, findings);
        for (int node = root; node < root + moves.length; node = readBareMoves(node + 1)) {
            if (node > root && tree.parent(node) != node - 1) {
                reader.backTo(tree.parent(node));
            }
            moves[node - root] = PackedMoves.of(readInFull(reader, node, line));
        }
        settings = reader.settings();
    }

    /** Reads on while each node is a bare move on the board after its parent, and returns the first that is not. */
    private int readBareMoves(int from) {
        BoardSize size = dialect.size();
        if (size == null) {
            return from;
        }
        byte[] text = tree.text().bytes();
        int node = from;
        for (int end = root + moves.length; node < end; node++) {
            if (!tree.isBareMove(node) || tree.parent(node) != node - 1) {
                break;
            }
            int offset = tree.offset(node);
            int column = text[offset + 3] - 'a';
            int row = text[offset + 4] - 'a';
            if (!PointReader.isPlain(column, row, size)) {
                break;
            }
            moves[node - root] = PackedMoves.of(text[offset + 1] == 'W', column, row);
        }
        return node;
    }

    private @Nullable Move readInFull(NodeReader reader, int node, Line line) {
        reader.read(node, null);
        if (reader.hasSetup()) {
            flags[node - root] |= HAS_SETUP;
            setupPoints += reader.setupPoints();
            if (setupPoints > SgfLimits.SETUP_POINTS) {
                throw new LimitExceededException(Limit.SETUP_POINTS, SgfLimits.SETUP_POINTS);
            }
            rootSetup = node == root ? reader.setup() : rootSetup;
        }
        if (reader.lostMove()) {
            flags[node - root] |= LOST_MOVE;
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
        return PackedMoves.toMove(packedMove(node));
    }

    /** SGF can spell no point that {@link PackedMoves} cannot hold. */
    char packedMove(int node) {
        return moves[node - root];
    }

    char[] packedMoves() {
        return moves;
    }

    boolean hasSetup(int node) {
        return (flags[node - root] & HAS_SETUP) != 0;
    }

    boolean hasLoss(int node) {
        return (flags[node - root] & LOST_MOVE) != 0 || tree.isDamaged(node);
    }

    Setup setup(int node) {
        return node == root && rootSetup != null ? rootSetup : reread(node).setup();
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
