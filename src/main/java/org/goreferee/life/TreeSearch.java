package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.Board;
import org.goreferee.board.Grid;

/**
 * Reads a fight within a zone by Monte Carlo tree search: each side tries to keep its own stones at stake and take the
 * other's. Every legal move and a pass are tried, so it finds sacrifices and leaves sekis alone, and since play stays in
 * the zone there are no outside ko threats.
 */
final class TreeSearch {
    private static final int VISITS_TO_EXPAND = 2;
    private static final float EXPLORATION = 0.07f;
    // After about this many visits a move's own results outweigh those it shares with later plays at its point (RAVE).
    private static final float SHARED_RESULT_VISITS = 60f;

    private static final class Node {
        final int move;
        final List<Node> children = new ArrayList<>(0);
        int visits;
        float reward;
        int sharedVisits = 2;
        float sharedReward = 1;

        Node(int move) {
            this.move = move;
        }
    }

    private final Board start;
    private final PointSet zone;
    private final int[] stakes;
    private final Playout playout;
    private final int[] firstPlayedAt;
    private final List<Node> path = new ArrayList<>();

    TreeSearch(Board start, PointSet zone, int[] stakes, Playout playout) {
        this.start = start;
        this.zone = zone;
        this.stakes = stakes;
        this.playout = playout;
        firstPlayedAt = new int[start.grid().length()];
    }

    /** For each chain at stake, at its head, the share of it that survives once the search has found its line. */
    float[] read(int firstPlayer, long work) {
        Node root = new Node(Grid.NONE);
        long end = playout.work() + work;
        float[] kept = new float[start.grid().length()];
        int counted = 0;
        while (playout.work() < end || counted == 0) {
            simulate(root, firstPlayer);
            if (playout.work() > end - work / 3) {
                counted++;
                for (int stone : stakes) {
                    kept[start.chain(stone)] += playout.keeps(stone) ? 1f / start.chainSize(stone) : 0;
                }
            }
        }
        for (int index = 0; index < kept.length; index++) {
            kept[index] /= counted;
        }
        return kept;
    }

    private void simulate(Node root, int firstPlayer) {
        playout.restart(firstPlayer);
        path.clear();
        path.add(root);
        Node node = root;
        while (!playout.isOver() && (node == root || node.visits >= VISITS_TO_EXPAND)) {
            if (node.children.isEmpty()) {
                expand(node);
            }
            node = mostPromising(node);
            path.add(node);
            playout.play(node.move);
        }
        playout.finish();
        learn(shareWonBy(firstPlayer));
    }

    private void expand(Node node) {
        Board board = playout.board();
        node.children.add(new Node(Grid.NONE));
        for (int i = 0; i < zone.size(); i++) {
            int index = zone.get(i);
            if (board.at(index) == Board.EMPTY && index != playout.ko() && !board.isSuicide(index, playout.toPlay())) {
                node.children.add(new Node(index));
            }
        }
    }

    private static Node mostPromising(Node parent) {
        float curiosity = EXPLORATION * (float) Math.sqrt(32 - Integer.numberOfLeadingZeros(parent.visits));
        Node best = parent.children.get(0);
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

    private float shareWonBy(int player) {
        int won = 0;
        for (int stone : stakes) {
            won += playout.keeps(stone) == (start.at(stone) == player) ? 1 : 0;
        }
        return (float) won / stakes.length;
    }

    private void learn(float firstPlayersShare) {
        for (int i = 0; i < zone.size(); i++) {
            firstPlayedAt[zone.get(i)] = -1;
        }
        path.get(0).visits++;
        for (int ply = playout.moveCount() - 1; ply >= 0; ply--) {
            firstPlayedAt[playout.move(ply)] = ply;
            if (ply + 1 < path.size()) {
                float reward = ply % 2 == 0 ? firstPlayersShare : 1 - firstPlayersShare;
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
