package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.teire.DameTree.DameNode;

/**
 * Finds what one cluster of contested points comes to, with each player starting.
 *
 * <p>The first guess is the count when both always make the move that ranks best. Each player then challenges it by
 * limited discrepancy search: starting, and leaving the ranking only a few times, can the player do better? The
 * opponent has one discrepancy more, so a gain that only rests on a poor answer is not believed.
 */
final class DameSearch {
    /** The level of a search is the number of discrepancies that the challenger has. */
    static final int MAX_LEVEL = 5;

    /** Every cluster is searched to this level, if the work allows. */
    static final int MIN_TRUSTED_LEVEL = 2;

    private static final long MAX_WORK = 300_000;
    // This bounds memory, at about half a kilobyte a node.
    private static final int MAX_NODES = 15_000;
    // A count that no challenge has moved is tried again, with more discrepancies, only while that is cheap.
    private static final long CHEAP_WORK = 10_000;
    private static final int RUNNERS_UP = 2;

    private final EndgameBoard endgame;
    private final int[] cluster;
    private final DameTree tree;
    private final long workAtStart;

    DameSearch(EndgameBoard endgame, DameTree tree, int[] cluster) {
        this.endgame = endgame;
        this.cluster = cluster;
        this.tree = tree;
        workAtStart = endgame.work();
    }

    /** @param toPlay who moves next in the game */
    SolvedCluster solve(int toPlay) {
        endgame.contestedPoints().watch(cluster);
        FillSequence blackFirst = ranked(ChainBoard.BLACK);
        FillSequence whiteFirst = ranked(ChainBoard.WHITE);
        SolvedCluster best =
                new SolvedCluster(cluster, blackFirst, whiteFirst, 0, blackFirst.lead() != whiteFirst.lead());
        for (int level = 1; level <= MAX_LEVEL && isWorthSearching(best); level++) {
            SolvedCluster deeper = challenge(best, ChainBoard.other(toPlay), level);
            if (isSpent()) {
                break;
            }
            best = deeper;
        }
        endgame.contestedPoints().measure();
        endgame.contestedPoints().watchAll();
        return best;
    }

    /** In a complete record it does not matter who starts. If it seems to, we have more likely misread than the players have. */
    private boolean isWorthSearching(SolvedCluster best) {
        return best.level() < MIN_TRUSTED_LEVEL + (best.wasDisputed() ? 1 : 0)
                || best.swing() != 0
                || endgame.work() - workAtStart < CHEAP_WORK;
    }

    boolean isSpent() {
        return endgame.work() - workAtStart > MAX_WORK || tree.size() > MAX_NODES || endgame.isRunningLow();
    }

    /** A record stops when the player to move can gain nothing, so the guess is the line that the other one starts. */
    private SolvedCluster challenge(SolvedCluster previous, int waiting, int level) {
        FillSequence guess = previous.startedBy(waiting);
        FillSequence waitingFirst = improve(guess, waiting, level);
        FillSequence moverFirst = improve(waitingFirst, ChainBoard.other(waiting), level);
        // The guess may favour the player who is not to move, so that player must show that it can really be reached.
        if (moverFirst.lead() != waitingFirst.lead() && waitingFirst.lead() == guess.lead()) {
            waitingFirst = improve(moverFirst, waiting, level);
        }
        boolean disputed =
                previous.wasDisputed() || moverFirst.lead() != guess.lead() || waitingFirst.lead() != guess.lead();
        return waiting == ChainBoard.BLACK
                ? new SolvedCluster(cluster, waitingFirst, moverFirst, level, disputed)
                : new SolvedCluster(cluster, moverFirst, waitingFirst, level, disputed);
    }

    /** The best line that a player can force by starting, or the given one if none is better. */
    private FillSequence improve(FillSequence known, int starter, int level) {
        DameNode root = tree.root(starter);
        int step = starter == ChainBoard.BLACK ? 1 : -1;
        int lead = known.lead();
        while (achieves(root, lead + step, level, level + 1) && !isSpent()) {
            lead += step;
        }
        return lead == known.lead() || isSpent() ? known : follow(root, lead, level, level + 1);
    }

    /**
     * Whether the player to move can make Black's lead this, or better for that player.
     *
     * @param own the discrepancies that this player has left
     * @param other the same for the opponent
     */
    boolean achieves(DameNode node, int lead, int own, int other) {
        int sign = node.sign();
        if (node.isEnd()) {
            return sign * node.lead() >= sign * lead;
        }
        if (sign * lead <= node.atLeast(own, other) || sign * lead > node.atMost(own, other)) {
            return sign * lead <= node.atLeast(own, other);
        }
        boolean achieves = firstRankThatAchieves(node, lead, own, other) >= 0;
        if (!isSpent()) {
            node.remember(own, other, sign * lead, achieves);
        }
        return achieves;
    }

    /** The rank of a turn that achieves the lead, or -1. The turn that last did so is tried first. */
    private int firstRankThatAchieves(DameNode node, int lead, int own, int other) {
        int likely = cost(node.lastGoodRank) > own ? 0 : node.lastGoodRank;
        if (achievesBy(node, likely, lead, own, other)) {
            return likely;
        }
        for (int rank = 0; cost(rank) <= own && !isSpent() && tree.hasTurn(node, rank); rank++) {
            if (rank != likely && achievesBy(node, rank, lead, own, other)) {
                node.lastGoodRank = rank;
                return rank;
            }
        }
        return -1;
    }

    /** The discrepancies that a turn uses up: none for the best, one for the next few, and two for the rest. */
    private static int cost(int rank) {
        return rank == 0 ? 0 : rank <= RUNNERS_UP ? 1 : 2;
    }

    private boolean achievesBy(DameNode node, int rank, int lead, int own, int other) {
        int start = endgame.moveCount();
        DameNode next = tree.play(node, rank);
        boolean achieves = !achieves(next, lead - node.sign(), other, own - cost(rank));
        endgame.takeBackTo(start);
        return achieves;
    }

    /** The line in which both always make the turn that ranks best. */
    private FillSequence ranked(int starter) {
        return follow(tree.root(starter), 0, 0, 0);
    }

    /** The line in which each player holds the other to a lead that is known to be the value of the root. */
    private FillSequence follow(DameNode root, int lead, int startersDiscrepancies, int othersDiscrepancies) {
        int start = endgame.moveCount();
        int own = startersDiscrepancies;
        int other = othersDiscrepancies;
        List<Turn> turns = new ArrayList<>();
        DameNode node = root;
        while (!node.isEnd()) {
            int rank = own == 0 ? 0 : Math.max(0, firstRankThatAchieves(node, lead, own, other));
            turns.add(node.turns.get(rank));
            node = tree.play(node, rank);
            int left = own - cost(rank);
            own = other;
            other = left;
        }
        endgame.takeBackTo(start);
        return new FillSequence(node.lead(), turns);
    }
}
