package org.goreferee.life.teire;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.goreferee.life.shape.PointSet;

/**
 * The game of filling one cluster. A threatened player must defend. Any other fills a point safely, defends ahead so
 * that a fill becomes safe, or passes. Each position is read once, and its turns only as far as the search asks for
 * them. A method that takes a node expects the board to be at that node.
 */
final class DameTree {
    private static final int MAX_DEFENCES = 3;
    private static final int BUDGETS = DameSearch.MAX_LEVEL + 2;

    /** A position and the player to move, with what the search has proved about it. */
    static final class DameNode {
        /** Best first. */
        final List<Turn> turns = new ArrayList<>(2);

        int lastGoodRank;

        private final int color;
        private final int passes;
        private final List<DameNode> children = new ArrayList<>(2);
        // Fills that have not been read yet, and those that were found to need a defence.
        private final Deque<Integer> untried = new ArrayDeque<>(0);
        private final Deque<Integer> unsafe = new ArrayDeque<>(0);
        // Bounds on the mover's lead, for each pair of discrepancies left.
        private final short[] atLeast = new short[BUDGETS * BUDGETS];
        private final short[] atMost = new short[BUDGETS * BUDGETS];
        // A stone of the wall that the last move endangered, if any, and the point of that move.
        private int threatened;
        private int last;
        private boolean isListed;
        private boolean hasAllDefences;
        private int lead;

        private DameNode(int color, int passes) {
            this.color = color;
            this.passes = passes;
            Arrays.fill(atLeast, Short.MIN_VALUE);
            Arrays.fill(atMost, Short.MAX_VALUE);
        }

        /** 1 if Black is to move, else -1. */
        int sign() {
            return color == ChainBoard.BLACK ? 1 : -1;
        }

        boolean isEnd() {
            return turns.isEmpty();
        }

        /** Black's lead at the end. */
        int lead() {
            return lead;
        }

        int atLeast(int own, int other) {
            return atLeast[own * BUDGETS + other];
        }

        int atMost(int own, int other) {
            return atMost[own * BUDGETS + other];
        }

        /** A lead that a player can reach stays within reach if that player has more discrepancies, or the opponent has fewer. */
        void remember(int own, int other, int moversLead, boolean achieved) {
            for (int i = 0; i < BUDGETS; i++) {
                for (int j = 0; j < BUDGETS; j++) {
                    int slot = i * BUDGETS + j;
                    if (achieved && i >= own && j <= other) {
                        atLeast[slot] = (short) Math.max(atLeast[slot], moversLead);
                    } else if (!achieved && i <= own && j >= other) {
                        atMost[slot] = (short) Math.min(atMost[slot], moversLead - 1);
                    }
                }
            }
        }
    }

    private final EndgameBoard endgame;
    private final ContestedPoints contestedPoints;
    private final Defences defences;
    private final FillMoves fills;
    private final int[] cluster;
    private final PointSet contestedAtStart;
    private final int firstMove;
    private final Map<Long, DameNode> nodes = new HashMap<>();

    DameTree(EndgameBoard endgame, WeakChains weakChains, int[] cluster) {
        this.endgame = endgame;
        this.cluster = cluster;
        contestedPoints = endgame.contestedPoints();
        defences = new Defences(endgame);
        fills = new FillMoves(endgame, weakChains, cluster);
        firstMove = endgame.moveCount();
        Grid grid = endgame.grid();
        contestedAtStart = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (contestedPoints.isContested(point)) {
                contestedAtStart.add(point);
            }
        }
    }

    int size() {
        return nodes.size();
    }

    DameNode root(int starter) {
        return listed(nodeAfter(Turn.pass(ChainBoard.other(starter)), 0));
    }

    /** Puts a turn on the board, and returns the node that it leads to. */
    DameNode play(DameNode node, int rank) {
        endgame.place(node.turns.get(rank));
        return listed(node.children.get(rank));
    }

    /** Reads on until the node has a turn of this rank, or no more can be found. */
    boolean hasTurn(DameNode node, int rank) {
        if (rank >= node.turns.size() && node.threatened != Grid.NONE && !node.hasAllDefences) {
            node.hasAllDefences = true;
            for (Turn defence : defences.of(node.threatened, node.last, MAX_DEFENCES)) {
                if (defence.firstPoint() != node.turns.get(0).firstPoint()) {
                    add(node, defence);
                }
            }
        }
        while (rank >= node.turns.size() && !node.untried.isEmpty()) {
            tryFill(node, node.untried.remove());
        }
        while (rank > 0 && rank >= node.turns.size() && !node.unsafe.isEmpty()) {
            tryPreparing(node, node.unsafe.remove());
        }
        return rank < node.turns.size();
    }

    /** The node of the position on the board. If the turn made a threat, it holds the best defence, if there is any. */
    private DameNode nodeAfter(Turn turn, int passes) {
        int color = ChainBoard.other(turn.color());
        long key = endgame.board().hash() ^ Zobrist.scramble(-4L * passes - color - 8);
        DameNode node = nodes.get(key);
        if (node == null) {
            node = new DameNode(color, passes);
            nodes.put(key, node);
            node.last = turn.firstPoint();
            node.threatened = turn.isPass() ? Grid.NONE : endgame.endangeredNear(color, node.last);
            if (node.threatened != Grid.NONE) {
                node.isListed = true;
                for (Turn defence : defences.of(node.threatened, node.last, 1)) {
                    add(node, defence);
                }
            }
        }
        return node;
    }

    /** A turn whose threat has no defence is left out: the players would not have stopped with that on the board. */
    private void add(DameNode node, Turn turn) {
        int start = endgame.moveCount();
        endgame.place(turn);
        DameNode child = nodeAfter(turn, turn.isPass() ? node.passes + 1 : 0);
        endgame.takeBackTo(start);
        if (child.threatened == Grid.NONE || !child.turns.isEmpty()) {
            node.turns.add(turn);
            node.children.add(child);
        }
    }

    /** Gives a node its first turn, or its count if the cluster is filled. */
    private DameNode listed(DameNode node) {
        if (node.isListed) {
            return node;
        }
        node.isListed = true;
        contestedPoints.measure();
        node.lead = lead();
        if (!endgame.isExhausted() && hasContestedPoint()) {
            FillMoves.Ranking ranking = fills.rank(node.color, node.passes == 0);
            node.untried.addAll(ranking.points());
            if (!hasTurn(node, 0)) {
                addLastResort(node);
            }
            if (!ranking.matters()) {
                node.untried.clear();
                node.unsafe.clear();
            }
        }
        return node;
    }

    private void tryFill(DameNode node, int point) {
        if (point == Grid.NONE) {
            add(node, Turn.pass(node.color));
        } else if (isSafe(point, node.color)) {
            add(node, Turn.at(node.color, point));
        } else {
            node.unsafe.add(point);
        }
    }

    private boolean hasContestedPoint() {
        for (int point : cluster) {
            if (contestedPoints.isContested(point)) {
                return true;
            }
        }
        return false;
    }

    /** Plays first the defence that an unsafe fill would need. */
    private void tryPreparing(DameNode node, int unsafe) {
        if (!endgame.place(unsafe, node.color)) {
            return;
        }
        int weak = endgame.endangeredNear(node.color, unsafe);
        List<Turn> needed = weak == Grid.NONE ? List.of() : defences.of(weak, unsafe, 1);
        endgame.takeBack();
        for (Turn defence : needed) {
            int point = defence.firstPoint();
            if (defence.points().length == 1
                    && node.turns.stream().noneMatch(turn -> turn.firstPoint() == point)
                    && isSafe(point, node.color)) {
                add(node, defence);
            }
        }
    }

    private boolean isSafe(int point, int color) {
        if (!endgame.place(point, color)) {
            return false;
        }
        boolean isSafe = endgame.endangeredNear(color, point) == Grid.NONE;
        endgame.takeBack();
        return isSafe;
    }

    /**
     * A player without a safe point leaves the rest to the other. What neither can fill safely is filled by the one
     * who needs the fewest defences for it.
     */
    private void addLastResort(DameNode node) {
        Turn costly = node.passes < 2 ? Turn.pass(node.color) : fills.cheapestUnsafe(defences);
        if (costly != null && costly.color() == node.color) {
            add(node, costly);
        } else if (costly != null && node.passes == 2) {
            add(node, Turn.pass(node.color));
        }
    }

    /** Black's lead from this cluster: the territory closed in it, less the defences played outside it. */
    private int lead() {
        int lead = contestedPoints.lead();
        for (int number = firstMove; number < endgame.moveCount(); number++) {
            if (!contestedAtStart.contains(endgame.move(number))) {
                lead += endgame.living(endgame.move(number)) == ChainBoard.BLACK ? -1 : 1;
            }
        }
        return lead;
    }
}
