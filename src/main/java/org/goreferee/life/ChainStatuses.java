package org.goreferee.life;

import java.util.Arrays;
import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** What has been decided about each chain of a board, and why. */
public final class ChainStatuses {
    private final ChainBoard board;
    private final Reason[] reasons;
    private final boolean[] dead;
    private final boolean[] doubtful;

    /** Every chain starts out alive, for the given reason. */
    public ChainStatuses(ChainBoard board, Reason reason) {
        this.board = board;
        reasons = new Reason[board.grid().length()];
        dead = new boolean[reasons.length];
        doubtful = new boolean[reasons.length];
        Arrays.fill(reasons, reason);
    }

    /** The chains of these stones are dead because the players say so, and all others live. */
    public static ChainStatuses agreed(ChainBoard board, PointSet stones) {
        ChainStatuses statuses = new ChainStatuses(board, Reason.AGREED);
        for (int stone : stones.toArray()) {
            statuses.decide(stone, true, Reason.AGREED);
        }
        return statuses;
    }

    public static ChainStatuses allAlive(ChainBoard board) {
        return new ChainStatuses(board, Reason.BY_RULE);
    }

    public PointSet deadStones() {
        return stones(dead);
    }

    public PointSet doubtfulStones() {
        return stones(doubtful);
    }

    /** A dead stone inside a seki is not lifted under territory counting: it is part of the seki. */
    public void leaveInSeki(int stone) {
        decide(stone, false, Reason.SEKI);
    }

    public void decide(int stone, boolean isDead, Reason reason) {
        dead[board.chain(stone)] = isDead;
        reasons[board.chain(stone)] = reason;
    }

    public void doubt(int stone, boolean isDoubtful) {
        doubtful[board.chain(stone)] = isDoubtful;
    }

    public boolean isDead(int stone) {
        return dead[board.chain(stone)];
    }

    public boolean isDoubtful(int stone) {
        return doubtful[board.chain(stone)];
    }

    public Reason reason(int stone) {
        return reasons[board.chain(stone)];
    }

    private PointSet stones(boolean[] flagged) {
        Grid grid = board.grid();
        PointSet stones = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (ChainBoard.isStone(board.at(point)) && flagged[board.chain(point)]) {
                stones.add(point);
            }
        }
        return stones;
    }
}
