package org.goreferee.life.tactics;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;

/**
 * Reads whether living stones can be captured, by lambda search. At order 0 the attacker captures at once; at each
 * higher order every attacking move must threaten a win of the order below. So order 1 is a run of ataris, and order 2
 * adds cuts, nets and capturing races. A ko counts as a win for the attacker.
 */
public final class LambdaSearch {
    private static final int MAX_ORDER = 2;

    /** A chain with more liberties cannot be attacked within the highest order. */
    public static final int MAX_LIBERTIES = MAX_ORDER + 1;

    private static final int[] DEPTH_AT_ORDER = {0, 10, 4};
    private static final int MAX_PLIES = 64;

    private final ChainBoard board;
    private final byte[] walls;
    private final CandidateMoves tactics;
    private final int[] line = new int[MAX_PLIES + 4];
    private final long[] failures = new long[1 << 14];
    // What the last win depends on. A positive entry is a move of its lines. A negative one is a stone that it
    // captures.
    private final int[] proof = new int[2048];
    private int proofSize;
    private int lifted;
    private int attacker;
    private int target;
    private long salt;
    private long nodes;
    private long nodeLimit;

    /** @param walls for each point, the colour of the stone there if it must not be lost */
    public LambdaSearch(ChainBoard board, byte[] walls) {
        this.board = board;
        this.walls = walls;
        tactics = new CandidateMoves(board, walls);
    }

    public long nodes() {
        return nodes;
    }

    /** The lowest order at which the enemy, playing first, captures this chain or one near it. It is -1 if the chain is safe. */
    public int danger(int stone, int maxNodes) {
        attacker = ChainBoard.other(board.at(stone));
        target = stone;
        salt = Zobrist.scramble(nodes++);
        nodeLimit = nodes + maxNodes;
        Arrays.fill(line, Grid.NONE);
        for (int order = 0; order <= MAX_ORDER; order++) {
            proofSize = 0;
            if (attacks(order, DEPTH_AT_ORDER[order], 0, Grid.NONE, true)) {
                return order;
            }
        }
        return -1;
    }

    /** The moves that might answer the threat that {@link #danger} has just found. */
    public int[] answers(int order) {
        int start = tactics.open();
        tactics.addAnswers(proof, 0, proofSize, attacker, order + 1, true);
        int[] moves = tactics.toArray(start);
        tactics.close(start);
        return moves;
    }

    private boolean attacksUpTo(int order, int depth, int ply, int ko, boolean hasKoThreat) {
        for (int lower = 0; lower < order; lower++) {
            if (attacks(lower, DEPTH_AT_ORDER[lower], ply, ko, hasKoThreat)) {
                return true;
            }
        }
        return attacks(order, depth, ply, ko, hasKoThreat);
    }

    private boolean attacks(int order, int depth, int ply, int ko, boolean hasKoThreat) {
        if (order == 0) {
            return captures(ply, hasKoThreat ? Grid.NONE : ko);
        }
        long key = board.hash() ^ salt ^ Zobrist.scramble(16L * order + depth);
        int slot = (int) key & (failures.length - 1);
        if (depth == 0 || ply >= MAX_PLIES || failures[slot] == key) {
            return false;
        }
        int start = tactics.open();
        tactics.addAttacks(target, line, ply, attacker, order);
        int end = tactics.size();
        int proofStart = proofSize;
        boolean wins = false;
        for (int i = start; i < end && !wins && nodes < nodeLimit; i++) {
            int move = tactics.get(i);
            if ((move == ko && !hasKoThreat) || board.isSuicide(move, attacker)) {
                continue;
            }
            int mark = board.mark();
            int newKo = play(move, attacker, ply);
            wins = !tookWall(attacker) && !defends(order, depth - 1, ply + 1, newKo, hasKoThreat && move != ko);
            board.rollBack(mark);
            if (wins) {
                prove(move);
            } else {
                proofSize = proofStart;
            }
        }
        tactics.close(start);
        if (!wins) {
            failures[slot] = key;
        }
        return wins;
    }

    private boolean captures(int ply, int ko) {
        int start = tactics.open();
        tactics.addStonesInAtari(target, line, ply, attacker);
        boolean wins = false;
        for (int i = start; i < tactics.size() && !wins; i++) {
            int victim = tactics.get(i);
            int move = board.lastLiberty(victim);
            wins = move != ko && !isSnapback(move);
            if (wins) {
                prove(move);
                int at = victim;
                while (walls[at] != board.at(victim)) {
                    at = board.nextStone(at);
                }
                prove(-victim);
                prove(-at);
            }
        }
        tactics.close(start);
        return wins;
    }

    private boolean defends(int order, int depth, int ply, int ko, boolean hasKoThreat) {
        int defender = ChainBoard.other(attacker);
        int proofStart = proofSize;
        line[ply] = Grid.NONE;
        if (!attacksUpTo(order - 1, DEPTH_AT_ORDER[order - 1], ply + 1, Grid.NONE, hasKoThreat)) {
            return true;
        }
        int start = tactics.open();
        tactics.addCapture(line[ply - 1]);
        tactics.addAnswers(proof, proofStart, proofSize, attacker, order, false);
        int end = tactics.size();
        boolean holds = false;
        for (int i = start; i < end && !holds; i++) {
            int move = tactics.get(i);
            if (move == ko || board.isSuicide(move, defender)) {
                continue;
            }
            int mark = board.mark();
            int newKo = play(move, defender, ply);
            holds = (tookWall(defender) && board.libertyCount(move) > 1)
                    || !attacksUpTo(order, depth, ply + 1, newKo, hasKoThreat);
            board.rollBack(mark);
            prove(move);
        }
        tactics.close(start);
        return holds;
    }

    /** Plays a move of the line, and returns the point that it bars as a ko. */
    private int play(int move, int color, int ply) {
        nodes++;
        line[ply] = move;
        lifted = board.play(move, color);
        return board.koAfter(move);
    }

    private boolean tookWall(int taker) {
        for (int i = 0; i < lifted; i++) {
            if (walls[board.lifted(i)] == ChainBoard.other(taker)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a capture would leave a chain at least as large to be taken back. */
    private boolean isSnapback(int capture) {
        nodes++;
        boolean joins = false;
        for (int side = 0; side < 4; side++) {
            int beside = capture + board.grid().step(side);
            if (board.at(beside) == ChainBoard.EMPTY
                    || (board.at(beside) == attacker && board.libertyCount(beside) > 1)) {
                return false;
            }
            joins |= board.at(beside) == attacker;
        }
        if (!joins) {
            return false;
        }
        int mark = board.mark();
        int captured = board.play(capture, attacker);
        boolean isSnapback = board.libertyCount(capture) == 1 && board.chainSize(capture) >= captured;
        board.rollBack(mark);
        return isSnapback;
    }

    private void prove(int point) {
        if (proofSize < proof.length) {
            proof[proofSize++] = point;
        }
    }
}
