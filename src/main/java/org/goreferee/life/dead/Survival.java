package org.goreferee.life.dead;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;

/**
 * In which of 64 playouts each chain keeps its place, a bit for each. Black starts the even ones. They are played in
 * rounds, each for fewer chains and in a smaller zone, and a chain that is left out is taken to fare as it did so far.
 */
final class Survival {
    static final int PLAYOUTS = Long.SIZE;

    private static final int MAX_WORK = 600_000;

    private final ChainBoard board;
    private final SeededRandom random;
    private final long[] kept;
    private int played;
    private long work;

    Survival(ChainBoard board, byte[] settled) {
        this.board = board;
        random = new SeededRandom(board.hash());
        kept = new long[board.grid().length()];
        for (int point = 0; point < kept.length; point++) {
            kept[point] = settled[point] == ChainBoard.other(board.at(point)) ? 0 : -1L;
        }
    }

    /** Plays on until there have been {@code total} playouts, and notes the fate of the chains with these heads. */
    void play(int[] chains, PointSet zone, int total) {
        Playout playout = new Playout(board, zone, Weights.SHIPPED, random, null);
        while (played < total && chains.length > 0 && work + playout.work() < MAX_WORK) {
            playout.restart(played % 2 == 0 ? ChainBoard.BLACK : ChainBoard.WHITE);
            playout.finish();
            for (int chain : chains) {
                long bit = 1L << played;
                kept[chain] = keepsMost(playout, chain) ? kept[chain] | bit : kept[chain] & ~bit;
            }
            played++;
        }
        work += playout.work();
        Arrays.stream(chains).forEach(this::repeatSoFar);
    }

    /** From 0 to 1. */
    float of(int stone) {
        return (float) Long.bitCount(kept[board.chain(stone)]) / PLAYOUTS;
    }

    /** The share of playouts in which one of two chains stays and the other does not. */
    float difference(int stone, int other) {
        return (float) Long.bitCount(kept[board.chain(stone)] ^ kept[board.chain(other)]) / PLAYOUTS;
    }

    private boolean keepsMost(Playout playout, int chain) {
        int balance = 0;
        int stone = chain;
        do {
            balance += playout.keeps(stone) ? 1 : -1;
            stone = board.nextStone(stone);
        } while (stone != chain);
        return balance > 0;
    }

    private void repeatSoFar(int chain) {
        for (int known = played; known < PLAYOUTS; known *= 2) {
            long soFar = kept[chain] & ((1L << known) - 1);
            kept[chain] = soFar | soFar << known;
        }
    }
}
