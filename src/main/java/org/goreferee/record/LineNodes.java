package org.goreferee.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Node;
import org.goreferee.Node.Branch;
import org.goreferee.Step.Setup;
import org.jspecify.annotations.Nullable;

/** Lists the nodes of a game's line for a reviewer. */
public final class LineNodes {
    private LineNodes() {}

    /** The nodes of a game's line, as far as a replay of so many moves goes. */
    public static List<Node> of(GameRecord game, int untilMove) {
        GameTree tree = game.tree();
        Map<Integer, List<Branch>> forks = forksOn(game.line(), tree);
        int length = game.line().indexOf(game.nodeReached(untilMove)) + 1;
        List<Node> nodes = new ArrayList<>(length);
        @Nullable Color[] nextMovers = nextMovers(game);
        Color named = null;
        Color due = Color.BLACK;
        int moves = 0;
        for (int index = 0; index < length; index++) {
            int node = game.line().node(index);
            Setup setup = tree.setup(node);
            named = setup != null && setup.toPlay() != null ? setup.toPlay() : named;
            // The root is always reached, even if it holds a move that was not played.
            Move move = moves < untilMove ? tree.move(node) : null;
            if (move != null) {
                moves++;
                named = null;
                due = move.color().opponent();
            }
            Color next = nextMovers[move == null ? index : index + 1];
            Color toPlay = named != null ? named : next != null ? next : due;
            nodes.add(new Node(moves, move, toPlay, tree.annotation(node), forks.getOrDefault(node, List.of())));
        }
        return nodes;
    }

    /** For each place on the line, who makes the first move from there on; null after the last move. */
    private static @Nullable Color[] nextMovers(GameRecord game) {
        @Nullable Color[] movers = new Color[game.line().length() + 1];
        for (int index = game.line().length() - 1; index >= 0; index--) {
            Move move = game.tree().move(game.line().node(index));
            movers[index] = move != null ? move.color() : movers[index + 1];
        }
        return movers;
    }

    /** One pass over the tree, since going from sibling to sibling at each fork would take quadratic time. */
    private static Map<Integer, List<Branch>> forksOn(Variation line, GameTree tree) {
        Map<Integer, List<Branch>> forks = new HashMap<>();
        for (int node = 1; node < tree.shape().size(); node++) {
            int parent = tree.shape().parent(node);
            if (tree.shape().isFork(parent) && line.indexOf(parent) >= 0) {
                forks.computeIfAbsent(parent, fork -> new ArrayList<>(2)).add(branchFrom(node, tree));
            }
        }
        return forks;
    }

    private static Branch branchFrom(int first, GameTree tree) {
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
