package org.goreferee.opponent;

import java.util.List;
import org.goreferee.Named;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.rules.Hint;

/** What a move does, as a beginner can see it on the board. Where several fit, the first is given. */
public enum Purpose implements Named {
    CAPTURE,
    ESCAPE,
    DOUBLE_ATARI,
    ATARI,
    /** Joins two chains. */
    CONNECT,
    /** Gives more liberties to a chain that has two. */
    DEFEND,
    /** Takes a liberty of an enemy chain. */
    ATTACK,
    QUIET,
    PASS;

    static Purpose of(Point point, int color, ChainBoard board, List<Hint> hints) {
        return hints.stream()
                .filter(hint -> hint.point().equals(point))
                .findFirst()
                .map(Purpose::ofHint)
                .orElseGet(() -> ofShape(board.grid().index(point), color, board));
    }

    private static Purpose ofHint(Hint hint) {
        return switch (hint.tactic()) {
            case CAPTURE -> CAPTURE;
            case ESCAPE -> ESCAPE;
            case DOUBLE_ATARI -> DOUBLE_ATARI;
            case ATARI -> ATARI;
        };
    }

    private static Purpose ofShape(int point, int color, ChainBoard board) {
        int ownChains = 0;
        boolean touchesWeakChain = false;
        boolean touchesEnemy = false;
        for (int side = 0; side < 4; side++) {
            int beside = point + board.grid().step(side);
            if (board.at(beside) == color && board.isFirstSideOfChain(point, side)) {
                ownChains++;
                touchesWeakChain |= board.libertyCount(beside) == 2;
            }
            touchesEnemy |= board.at(beside) == ChainBoard.other(color);
        }
        if (ownChains > 1) {
            return CONNECT;
        }
        ChainBoard after = board.copy();
        after.play(point, color);
        if (touchesWeakChain && after.libertyCount(point) > 2) {
            return DEFEND;
        }
        return touchesEnemy ? ATTACK : QUIET;
    }
}
