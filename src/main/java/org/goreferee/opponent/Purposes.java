package org.goreferee.opponent;

import java.util.List;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.goreferee.Suggestion.Purpose;
import org.goreferee.board.ChainBoard;

/** Says what a move does. */
final class Purposes {
    private Purposes() {}

    static Purpose of(Point point, int color, ChainBoard board, List<Hint> hints) {
        return hints.stream()
                .filter(hint -> hint.point().equals(point))
                .findFirst()
                .map(Purposes::ofHint)
                .orElseGet(() -> ofShape(board.grid().index(point), color, board));
    }

    private static Purpose ofHint(Hint hint) {
        return switch (hint.tactic()) {
            case CAPTURE -> Purpose.CAPTURE;
            case ESCAPE -> Purpose.ESCAPE;
            case SAVE_GROUP -> Purpose.DEFEND;
            case KILL_GROUP -> Purpose.ATTACK;
            case DOUBLE_ATARI -> Purpose.DOUBLE_ATARI;
            case ATARI -> Purpose.ATARI;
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
            return Purpose.CONNECT;
        }
        ChainBoard after = board.copy();
        after.play(point, color);
        if (touchesWeakChain && after.libertyCount(point) > 2) {
            return Purpose.DEFEND;
        }
        return touchesEnemy ? Purpose.ATTACK : Purpose.QUIET;
    }
}
