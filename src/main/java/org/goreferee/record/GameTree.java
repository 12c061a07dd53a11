package org.goreferee.record;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Step.Setup;
import org.jspecify.annotations.Nullable;

/** What each node of a game does, in all variations. A node's setup comes before its move. */
public final class GameTree {
    private final TreeShape shape;
    private final int[] offsets;
    private final int[] moveOffsets;
    private final @Nullable Move[] moves;
    private final @Nullable Setup[] setups;
    private final Map<Integer, RecordInfo> mergedGames = new HashMap<>();
    private final Map<Integer, Annotation> annotations = new HashMap<>();

    /** Offsets are into the file's text, and rise from node to node. */
    public static final class Builder {
        private final GameTree tree;

        public Builder(TreeShape shape) {
            tree = new GameTree(shape);
        }

        public void node(int node, int offset) {
            tree.offsets[node] = offset;
        }

        public void move(int node, Move move, int offset) {
            tree.moves[node] = move;
            tree.moveOffsets[node] = offset;
        }

        public void setup(int node, Setup setup) {
            tree.setups[node] = setup;
        }

        public void mergedGame(int node, RecordInfo info) {
            tree.mergedGames.put(node, info);
        }

        public void annotate(int node, Annotation annotation) {
            if (!annotation.equals(Annotation.NONE)) {
                tree.annotations.put(node, annotation);
            }
        }

        /** The tree so far. Once it is in a record, the builder must not be used again. */
        public GameTree tree() {
            return tree;
        }
    }

    private GameTree(TreeShape shape) {
        this.shape = shape;
        offsets = new int[shape.size()];
        moveOffsets = new int[shape.size()];
        moves = new Move[shape.size()];
        setups = new Setup[shape.size()];
    }

    /** A game without variations: a root with its setup, if any, and a node for each move at the offset given for it. */
    public static GameTree ofMoves(@Nullable Setup setup, List<Move> moves, IntUnaryOperator offsetOfMove) {
        return ofMoves(setup, moves, offsetOfMove, Map.of());
    }

    /** The same with annotations, by move number from 1. That of number 0 goes to the root. */
    public static GameTree ofMoves(
            @Nullable Setup setup,
            List<Move> moves,
            IntUnaryOperator offsetOfMove,
            Map<Integer, Annotation> annotations) {
        Builder builder = new Builder(TreeShape.straight(moves.size() + 1));
        annotations.forEach(builder::annotate);
        if (setup != null) {
            builder.setup(0, setup);
        }
        for (int index = 0; index < moves.size(); index++) {
            int offset = offsetOfMove.applyAsInt(index);
            builder.node(index + 1, offset);
            builder.move(index + 1, moves.get(index), offset);
        }
        return builder.tree();
    }

    public TreeShape shape() {
        return shape;
    }

    public @Nullable Move move(int node) {
        return moves[node];
    }

    public @Nullable Setup setup(int node) {
        return setups[node];
    }

    /** Some files merge several games into one tree. If another game starts at this node, these are its rules; otherwise null. */
    public @Nullable RecordInfo mergedGame(int node) {
        return mergedGames.isEmpty() ? null : mergedGames.get(node);
    }

    public boolean hasMergedGames() {
        return !mergedGames.isEmpty();
    }

    /** A game from SGF has annotations only if it was read {@linkplain GameChoice#annotated with them}, and only along its line. */
    public Annotation annotation(int node) {
        return annotations.getOrDefault(node, Annotation.NONE);
    }

    /** The part of the board that a node or the last of its ancestors asks to show; null if none does. */
    public @Nullable Rectangle viewAt(int node) {
        int setter = node;
        while (setter > 0 && annotation(setter).view() == null) {
            setter = shape.parent(setter);
        }
        return annotation(setter).view();
    }

    public int offset(int node) {
        return offsets[node];
    }

    public int offsetOfMove(int node) {
        return moveOffsets[node];
    }

    /** The last node that starts at or before an offset, or {@link TreeShape#NONE}. */
    public int nodeAt(int offset) {
        int found = Arrays.binarySearch(offsets, offset);
        return found >= 0 ? found : -found - 2;
    }
}
