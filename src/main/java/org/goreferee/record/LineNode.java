package org.goreferee.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.Move;
import org.jspecify.annotations.Nullable;

/**
 * A node of a line, as a reviewer meets it.
 *
 * @param moveNumber that of its move, or else of the last move before it
 * @param branches at a fork, every way to go on, in the order that a path counts them; else empty
 */
public record LineNode(int moveNumber, @Nullable Move move, Annotation annotation, List<Branch> branches) {

    /**
     * How a branch begins.
     *
     * @param firstMove null if the branch ends or forks again before any move
     * @param setsUp whether setup comes first, so that the move belongs to another position than the fork's
     */
    public record Branch(
            @Nullable Move firstMove,
            boolean setsUp,
            @Nullable String name) {

        private static Branch from(int first, GameTree tree) {
            TreeShape shape = tree.shape();
            int node = first;
            boolean setsUp = tree.setup(node) != null;
            while (tree.move(node) == null && !shape.isFork(node) && shape.firstChild(node) != TreeShape.NONE) {
                node = shape.firstChild(node);
                setsUp |= tree.setup(node) != null;
            }
            return new Branch(tree.move(node), setsUp, tree.annotation(first).name());
        }
    }

    /** The nodes of a game's line, up to the last one before the move after the given one. */
    public static List<LineNode> of(GameRecord game, int untilMove) {
        GameTree tree = game.tree();
        Map<Integer, List<Branch>> forks = forksOn(game.line(), tree);
        int length = game.line().indexOf(game.nodeReached(untilMove)) + 1;
        List<LineNode> nodes = new ArrayList<>(length);
        int moves = 0;
        for (int index = 0; index < length; index++) {
            int node = game.line().node(index);
            // The root is always reached, even if it holds a move that was not played.
            Move move = moves < untilMove ? tree.move(node) : null;
            moves += move == null ? 0 : 1;
            nodes.add(new LineNode(moves, move, tree.annotation(node), forks.getOrDefault(node, List.of())));
        }
        return nodes;
    }

    /** One pass over the tree, since going from sibling to sibling at each fork would take quadratic time. */
    private static Map<Integer, List<Branch>> forksOn(Variation line, GameTree tree) {
        Map<Integer, List<Branch>> forks = new HashMap<>();
        for (int node = 1; node < tree.shape().size(); node++) {
            int parent = tree.shape().parent(node);
            if (tree.shape().isFork(parent) && line.indexOf(parent) >= 0) {
                forks.computeIfAbsent(parent, fork -> new ArrayList<>(2)).add(Branch.from(node, tree));
            }
        }
        return forks;
    }
}
