package org.goreferee.life;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** What has been decided about each chain of a board, and why. */
public final class Fates {
    private final ChainBoard board;
    private final Reason[] reasons;
    private final boolean[] dead;
    private final boolean[] doubtful;

    /** Every chain starts out alive, for the given reason. */
    Fates(ChainBoard board, Reason reason) {
        this.board = board;
        reasons = new Reason[board.grid().length()];
        dead = new boolean[reasons.length];
        doubtful = new boolean[reasons.length];
        Arrays.fill(reasons, reason);
    }

    /** The chains of these stones are dead because the players say so, and all others live. */
    public static Fates agreed(ChainBoard board, PointSet stones) {
        Fates fates = new Fates(board, Reason.AGREED);
        for (int stone : stones.toArray()) {
            fates.decide(stone, true, Reason.AGREED);
        }
        return fates;
    }

    public static Fates allAlive(ChainBoard board) {
        return new Fates(board, Reason.BY_RULE);
    }

    public PointSet deadStones() {
        return stones(dead);
    }

    PointSet doubtfulStones() {
        return stones(doubtful);
    }

    /** A dead stone inside a seki is not lifted under territory counting: it is part of the seki. */
    public void leaveInSeki(int stone) {
        decide(stone, false, Reason.SEKI);
    }

    void decide(int stone, boolean isDead, Reason reason) {
        dead[board.chain(stone)] = isDead;
        reasons[board.chain(stone)] = reason;
    }

    void doubt(int stone, boolean isDoubtful) {
        doubtful[board.chain(stone)] = isDoubtful;
    }

    boolean isDead(int stone) {
        return dead[board.chain(stone)];
    }

    boolean isDoubtful(int stone) {
        return doubtful[board.chain(stone)];
    }

    Reason reason(int stone) {
        return reasons[board.chain(stone)];
    }

    private PointSet stones(boolean[] flagged) {
        Grid grid = board.grid();
        PointSet stones = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (ChainBoard.isStone(board.at(index)) && flagged[board.chain(index)]) {
                stones.add(index);
            }
        }
        return stones;
    }
}
