package org.goreferee.life.tactics;

import java.util.HashMap;
import java.util.Map;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Zobrist;
import org.goreferee.life.shape.Memo;

/** Remembers what {@link LambdaSearch} has read, so that a chain is read only once in the same surroundings. */
public final class ThreatCache {
    private static final int STRONG = 5;

    private final ChainBoard board;
    private final byte[] walls;
    private final LambdaSearch threats;
    private final Memo known = new Memo();
    private final Map<Long, int[]> knownAnswers = new HashMap<>();
    private final int[] liberties = new int[LambdaSearch.MAX_LIBERTIES];
    private final int[] around;
    private final int[] sides;
    private final int maxNodes;
    private long work;

    /**
     * @param reach how many steps from a chain's liberties a change makes it worth reading again
     * @param maxNodes the limit of one reading, past which the chain counts as safe
     */
    public ThreatCache(ChainBoard board, byte[] walls, int reach, int maxNodes) {
        this.maxNodes = maxNodes;
        this.board = board;
        this.walls = walls;
        threats = new LambdaSearch(board, walls);
        around = board.grid().offsetsWithin(reach);
        sides = board.grid().sides();
    }

    public long work() {
        return work + threats.nodes();
    }

    /** The order of the simplest threat to a chain, or -1 if there is no threat. */
    public int order(int chain) {
        if (board.libertyCount(chain) > LambdaSearch.MAX_LIBERTIES) {
            return -1;
        }
        long key = surroundings(chain);
        int order = known.get(key);
        if (order == Memo.UNKNOWN) {
            order = threats.danger(chain, maxNodes);
            known.put(key, order);
        }
        return order;
    }

    /** The moves that might answer that threat. */
    public int[] answers(int chain) {
        return knownAnswers.computeIfAbsent(surroundings(chain), key -> {
            int order = threats.danger(chain, maxNodes);
            return order < 0 ? new int[0] : threats.answers(order);
        });
    }

    /** A hash of what a reading depends on: the stones near the chain's liberties, and its neighbours' strength. */
    private long surroundings(int chain) {
        work += 1 + board.chainSize(chain) / 8;
        long key = 0;
        for (int i = board.liberties(chain, liberties, 0) - 1; i >= 0; i--) {
            key += Zobrist.key(liberties[i], ChainBoard.EDGE) * board.at(chain);
            for (int offset : around) {
                int near = liberties[i] + offset;
                key += near > 0 && near < walls.length ? strength(near) : 0;
            }
        }
        int at = chain;
        do {
            for (int side : sides) {
                key += strength(at + side);
            }
            at = board.nextStone(at);
        } while (at != chain);
        return key;
    }

    private long strength(int point) {
        int cell = board.at(point);
        if (!ChainBoard.isStone(cell)) {
            return 0;
        }
        return Zobrist.key(point, cell) * (1 + 2 * Math.min(STRONG, board.libertyCount(point)) + 16 * walls[point]);
    }
}
