package org.goreferee.life.playout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/**
 * Monte Carlo tree search within the zone of a playout. Every legal move and a pass are tried, so it finds sacrifices
 * and leaves sekis alone, and since play stays in the zone there are no outside ko threats.
 */
public final class TreeSearch {
    /** Judges the playout that has just ended. */
    public interface Goal {
        /** From 0 to 1. */
        float rewardOfFirstPlayer();
    }

    private static final int VISITS_TO_EXPAND = 2;
    private static final float EXPLORATION = 0.07f;
    // After about this many visits a move's own results outweigh those it shares with later plays at its point (RAVE).
    private static final float SHARED_RESULT_VISITS = 60;
    private static final Node[] UNEXPANDED = {};

    private static final class Node {
        final int move;
        Node[] children = UNEXPANDED;
        int visits;
        float reward;
        int sharedVisits = 2;
        float sharedReward = 1;

        Node(int move) {
            this.move = move;
        }
    }

    private final Playout playout;
    private final PointSet zone;
    private final int firstPlayer;
    private final Goal goal;
    private final Node root = new Node(Grid.NONE);
    private final int[] firstPlayedAt;
    private final List<Node> path = new ArrayList<>();

    public TreeSearch(Playout playout, int firstPlayer, Goal goal) {
        this.playout = playout;
        this.firstPlayer = firstPlayer;
        this.goal = goal;
        zone = playout.zone();
        firstPlayedAt = new int[playout.board().grid().length()];
    }

    /** Grows the tree by one playout, which is left as it ended, and returns its reward. */
    public float simulate() {
        playout.restart(firstPlayer);
        path.clear();
        path.add(root);
        Node node = root;
        while (!playout.isOver() && (node == root || node.visits >= VISITS_TO_EXPAND)) {
            if (node.children == UNEXPANDED) {
                expand(node);
            }
            node = mostPromising(node);
            path.add(node);
            playout.play(node.move);
        }
        playout.finish();
        float reward = goal.rewardOfFirstPlayer();
        learn(reward);
        return reward;
    }

    /** The first move that was tried most often; {@link Grid#NONE} is a pass. */
    public int bestMove() {
        Node best = new Node(Grid.NONE);
        for (Node child : root.children) {
            best = child.visits > best.visits ? child : best;
        }
        return best.move;
    }

    private void expand(Node node) {
        Node[] children = new Node[zone.size() + 1];
        int count = 0;
        children[count++] = new Node(Grid.NONE);
        for (int i = 0; i < zone.size(); i++) {
            if (playout.allows(zone.get(i))) {
                children[count++] = new Node(zone.get(i));
            }
        }
        node.children = Arrays.copyOf(children, count);
    }

    private static Node mostPromising(Node parent) {
        float curiosity = EXPLORATION * (float) Math.sqrt(32 - Integer.numberOfLeadingZeros(parent.visits));
        Node best = parent.children[0];
        float bestWorth = -1;
        for (Node child : parent.children) {
            float sharedWeight = SHARED_RESULT_VISITS
                    / (SHARED_RESULT_VISITS + child.sharedVisits)
                    / (1 + child.visits / SHARED_RESULT_VISITS);
            float worth = (child.reward + sharedWeight * child.sharedReward)
                            / (child.visits + sharedWeight * child.sharedVisits)
                    + curiosity / (float) Math.sqrt(1 + child.visits);
            if (worth > bestWorth) {
                best = child;
                bestWorth = worth;
            }
        }
        return best;
    }

    private void learn(float firstPlayersReward) {
        for (int i = 0; i < zone.size(); i++) {
            firstPlayedAt[zone.get(i)] = -1;
        }
        root.visits++;
        for (int ply = playout.moveCount() - 1; ply >= 0; ply--) {
            firstPlayedAt[playout.move(ply)] = ply;
            if (ply + 1 < path.size()) {
                float reward = ply % 2 == 0 ? firstPlayersReward : 1 - firstPlayersReward;
                path.get(ply + 1).visits++;
                path.get(ply + 1).reward += reward;
                for (Node sibling : path.get(ply).children) {
                    int playedAt = firstPlayedAt[sibling.move];
                    if (sibling.move != Grid.NONE && playedAt >= ply && (playedAt - ply) % 2 == 0) {
                        sibling.sharedVisits++;
                        sibling.sharedReward += reward;
                    }
                }
            }
        }
    }
}
