package org.goreferee.life.dead;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.goreferee.life.shape.Memo;
import org.goreferee.life.shape.PointSet;

/**
 * Tries every line in a small closed area to see whether a chain can be captured, as the Japanese rules imagine it:
 * there are no ko threats, a ko is retaken only after a pass, a repetition captures nothing, and stones whose capture
 * lets their owner take the capturer (a snapback) are alive.
 */
final class Solver {
    enum Answer {
        CAPTURED,
        SAFE,
        UNKNOWN
    }

    private static final int MAX_PLIES = 80;
    private static final int MAX_SNAPBACK_SIZE = 6;

    private final ChainBoard board;
    private final PointSet zone;
    private final PointSet outside;
    private final int[] points;
    private final int[] liberties;
    private Memo known = new Memo();
    private int plies;
    private int nodesLeft;
    private boolean gaveUp;

    /** The chain to capture, by one of its stones. A recapture is the hunt for a stone that has just captured. */
    private record Hunt(int target, int attacker, boolean isRecapture) {}

    /** @param outside liberties in the zone that lead out of it, and that only the attacker fills */
    Solver(ChainBoard start, PointSet zone, PointSet outside, int nodes) {
        board = start.copy();
        this.zone = zone;
        this.outside = outside;
        points = zone.toArray();
        liberties = new int[board.grid().length()];
        nodesLeft = nodes;
    }

    int nodesLeft() {
        return nodesLeft;
    }

    Answer solve(int target, int first) {
        gaveUp = false;
        boolean captured = falls(new Hunt(target, ChainBoard.other(board.at(target)), false), first, Grid.NONE);
        if (gaveUp) {
            known = new Memo();
            return Answer.UNKNOWN;
        }
        return captured ? Answer.CAPTURED : Answer.SAFE;
    }

    private boolean falls(Hunt hunt, int toPlay, int ko) {
        long key = board.hash()
                ^ Zobrist.scramble(-((4096L * hunt.target() + ko) * 8 + 2 * toPlay + (hunt.isRecapture() ? 1 : 0)));
        int before = known.get(key);
        if (before != Memo.UNKNOWN) {
            return before == 1;
        }
        gaveUp |= nodesLeft-- <= 0;
        if (gaveUp || plies >= MAX_PLIES || isSafe(hunt)) {
            return false;
        }
        // Until it is solved, a position that comes round again counts as safe.
        known.put(key, 0);
        plies++;
        boolean falls = toPlay == hunt.attacker() ? attackWorks(hunt, ko) : !defenceWorks(hunt, ko);
        plies--;
        known.put(key, falls ? 1 : 0);
        return falls;
    }

    private boolean attackWorks(Hunt hunt, int ko) {
        int defender = ChainBoard.other(hunt.attacker());
        for (int move : moves(hunt, hunt.attacker(), ko)) {
            int mark = board.mark();
            int captured = board.play(move, hunt.attacker());
            int newKo = board.koAfter(move);
            boolean works = board.at(hunt.target()) == defender
                    ? falls(hunt, defender, newKo)
                    : hunt.isRecapture() || !isSnapback(move, captured, newKo);
            board.rollBack(mark);
            if (works) {
                return true;
            }
        }
        return ko != Grid.NONE && falls(hunt, defender, Grid.NONE);
    }

    private boolean isSnapback(int move, int captured, int ko) {
        int owner = ChainBoard.other(board.at(move));
        return captured <= MAX_SNAPBACK_SIZE
                && board.libertyCount(move) <= 2
                && falls(new Hunt(move, owner, true), owner, ko);
    }

    private boolean defenceWorks(Hunt hunt, int ko) {
        boolean inAtari = board.libertyCount(hunt.target()) == 1;
        if (!inAtari && !falls(hunt, hunt.attacker(), Grid.NONE)) {
            return true;
        }
        int defender = ChainBoard.other(hunt.attacker());
        for (int move : moves(hunt, defender, ko)) {
            int mark = board.mark();
            board.play(move, defender);
            boolean works = !falls(hunt, hunt.attacker(), board.koAfter(move));
            board.rollBack(mark);
            if (works) {
                return true;
            }
        }
        return inAtari && !falls(hunt, hunt.attacker(), Grid.NONE);
    }

    /** Captures first, then open points, which are the likely vital ones. */
    private int[] moves(Hunt hunt, int stone, int ko) {
        int[] ranked = new int[points.length];
        int count = 0;
        for (int move : points) {
            if (board.at(move) == ChainBoard.EMPTY
                    && move != ko
                    && !board.isSuicide(move, stone)
                    && (stone == hunt.attacker() || !outside.contains(move))) {
                int worth = outside.contains(move) ? 4 : 0;
                for (int side = 0; side < 4; side++) {
                    int beside = move + board.grid().step(side);
                    worth += board.at(beside) == ChainBoard.EMPTY ? 2 : 0;
                    if (board.at(beside) == ChainBoard.other(stone)) {
                        worth += board.libertyCount(beside) == 1 ? 8 : 1;
                        worth += board.libertyCount(beside) == 1 && board.chain(beside) == board.chain(hunt.target())
                                ? 32
                                : 0;
                    }
                }
                ranked[count++] = (-worth << 12) | move;
            }
        }
        Arrays.sort(ranked, 0, count);
        int[] moves = new int[count];
        for (int i = 0; i < count; i++) {
            moves[i] = ranked[i] & 0xFFF;
        }
        return moves;
    }

    /** The chain has a liberty beyond the zone, or two eyes all of its own. */
    private boolean isSafe(Hunt hunt) {
        int chain = board.chain(hunt.target());
        int eyes = 0;
        for (int i = board.liberties(chain, liberties, 0) - 1; i >= 0; i--) {
            if (!zone.contains(liberties[i])) {
                return true;
            }
            boolean isEye = true;
            for (int side = 0; side < 4; side++) {
                int beside = liberties[i] + board.grid().step(side);
                isEye &= board.at(beside) == ChainBoard.EDGE || board.chain(beside) == chain;
            }
            eyes += isEye ? 1 : 0;
        }
        return eyes >= 2;
    }
}
