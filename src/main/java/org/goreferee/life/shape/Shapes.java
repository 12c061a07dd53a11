package org.goreferee.life.shape;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Quick local facts about a move on one board: eyes, self-atari, nakade. */
public final class Shapes {
    /** No larger eye space can be reduced to one eye. */
    public static final int MAX_NAKADE_SIZE = 6;

    private final ChainBoard board;
    private final int stride;
    private final int[] sides;
    private final int[] space = new int[MAX_NAKADE_SIZE + 6];
    private final int[] visits;
    private int visit;
    private int spaceSize;
    private int soleLiberty;

    public Shapes(ChainBoard board) {
        this.board = board;
        stride = board.grid().stride();
        sides = board.grid().sides();
        visits = new int[board.grid().length()];
    }

    /** Whether an empty point is a one-point eye that its owner has no reason to fill. */
    public boolean isEye(int point, int owner) {
        for (int side : sides) {
            int cell = board.at(point + side);
            if (cell != ChainBoard.EDGE && (cell != owner || board.libertyCount(point + side) == 1)) {
                return false;
            }
        }
        return !Eyes.isFalse(board, point, corner -> board.at(corner) == ChainBoard.other(owner));
    }

    /** The stones that a move would capture; a chain counts once for each side that it touches. */
    public int captures(int point, int color) {
        int stones = 0;
        for (int side : sides) {
            if (board.at(point + side) == ChainBoard.other(color) && board.libertyCount(point + side) == 1) {
                stones += board.chainSize(point + side);
            }
        }
        return stones;
    }

    /** The liberties that a move's chain would have if it captured nothing. 0 and 1 are exact; more is an estimate, up to 4. */
    public int libertiesAfter(int point, int color) {
        int roomiest = Grid.NONE;
        int most = 1;
        for (int side : sides) {
            if (board.at(point + side) == color && board.libertyCount(point + side) > most) {
                roomiest = board.chain(point + side);
                most = board.libertyCount(roomiest);
            }
        }
        if (most > 4) {
            return 4;
        }
        int count = most - 1;
        soleLiberty = most == 2 ? board.otherLiberty(roomiest, point) : Grid.NONE;
        int counted = Grid.NONE;
        for (int side : sides) {
            int beside = point + side;
            int liberty = Grid.NONE;
            if (board.at(beside) == ChainBoard.EMPTY) {
                liberty = beside;
            } else if (board.at(beside) == color && board.chain(beside) != roomiest) {
                int liberties = board.libertyCount(beside);
                count += Math.max(0, liberties - 2);
                liberty = liberties == 2 ? board.otherLiberty(beside, point) : Grid.NONE;
            }
            if (liberty != Grid.NONE && liberty != counted && (most == 1 || !board.touches(liberty, roomiest))) {
                count++;
                counted = liberty;
                soleLiberty = liberty;
            }
        }
        return Math.min(count, 4);
    }

    /** The size of the chain that a move would make. */
    public int sizeAfter(int point, int color) {
        int size = 1;
        for (int side = 0; side < 4; side++) {
            if (board.at(point + sides[side]) == color && board.isFirstSideOfChain(point, side)) {
                size += board.chainSize(point + sides[side]);
            }
        }
        return size;
    }

    /** The liberty left by the move for which {@link #libertiesAfter} has just answered 1. */
    public int soleLiberty() {
        return soleLiberty;
    }

    /**
     * Judges a move that puts its own stones in atari, by the liberties that the enemy chains around them have elsewhere. At
     * 0 the sacrifice is a nakade. At 2, the most that is returned, it gains nothing and could only break a seki. Stones
     * whose capture would give the enemy two eyes get 2 as well.
     */
    public int libertiesBeyondSacrifice(int point, int color, int lastLiberty) {
        if (!fill(point, color, color)) {
            return 2;
        }
        int most = 0;
        for (int i = 0; i < spaceSize && most < 2; i++) {
            for (int side : sides) {
                int beside = space[i] + side;
                if (board.at(beside) == ChainBoard.other(color)) {
                    int chain = board.chain(beside);
                    int shared = (board.touches(point, chain) ? 1 : 0) + (board.touches(lastLiberty, chain) ? 1 : 0);
                    most = Math.max(most, board.libertyCount(chain) - shared);
                }
            }
        }
        return most < 2 && isDeadShape() ? most : 2;
    }

    /** Measures the eye space of {@code owner} around a point. False if it is too large to be one eye. */
    public boolean findEyeSpace(int point, int owner) {
        return fill(point, ChainBoard.EMPTY, ChainBoard.other(owner));
    }

    public int spaceSize() {
        return spaceSize;
    }

    /** Whether the last measured space holds this point. If the space was too large, only its first points are known. */
    public boolean inSpace(int point) {
        return visits[point] == visit;
    }

    public boolean spaceHoldsStones() {
        for (int i = 0; i < spaceSize; i++) {
            if (board.at(space[i]) != ChainBoard.EMPTY) {
                return true;
            }
        }
        return false;
    }

    /** The empty point that best divides the measured space, {@code preferred} on a tie, or none. */
    public int vitalPoint(int preferred) {
        int best = Grid.NONE;
        int bestWorth = 0;
        for (int i = 0; i < spaceSize; i++) {
            int point = space[i];
            int degree = board.at(point) == ChainBoard.EMPTY ? countInSpace(point, sides) : 0;
            int worth = 8 * degree + (point == preferred ? 1 : 0);
            if (degree >= 2 && worth > bestWorth) {
                best = point;
                bestWorth = worth;
            }
        }
        return best;
    }

    private boolean isDeadShape() {
        if (spaceSize <= 3) {
            return true;
        }
        int mostSides = 0;
        int allSides = 0;
        boolean holdsCorner = false;
        for (int i = 0; i < spaceSize; i++) {
            int degree = countInSpace(space[i], sides);
            mostSides = Math.max(mostSides, degree);
            allSides += degree;
            holdsCorner |= degree == 2 && isBoardCorner(space[i]);
        }
        boolean holdsSquare = allSides >= 2 * spaceSize;
        return switch (spaceSize) {
            // Pyramid, square, or bent four in the corner; then crossed or bulky five; then rabbity six.
            case 4 -> mostSides == 3 || holdsSquare || holdsCorner;
            case 5 -> mostSides == 4 || holdsSquare;
            default -> mostSides == 4 && holdsSquare;
        };
    }

    private boolean isBoardCorner(int point) {
        int edges = 0;
        for (int side : sides) {
            edges += board.at(point + side) == ChainBoard.EDGE ? 1 : 0;
        }
        return edges == 2;
    }

    private int countInSpace(int point, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += inSpace(point + offset) ? 1 : 0;
        }
        return count;
    }

    private boolean fill(int start, int oneKind, int otherKind) {
        visits[start] = ++visit;
        space[0] = start;
        int size = 1;
        int kinds = (1 << oneKind) | (1 << otherKind);
        for (int i = 0; i < size && size <= MAX_NAKADE_SIZE; i++) {
            // The sides are written out, since the JIT does not unroll a loop over them.
            int at = space[i];
            size = addToSpace(at - stride, kinds, size);
            size = addToSpace(at + 1, kinds, size);
            size = addToSpace(at + stride, kinds, size);
            size = addToSpace(at - 1, kinds, size);
        }
        spaceSize = size;
        return size <= MAX_NAKADE_SIZE;
    }

    /**
     * Adds a point if it is new and of one of these kinds, and returns the new size. It uses arithmetic in place of an
     * {@code if}, which the processor could not predict.
     */
    private int addToSpace(int point, int kinds, int size) {
        int fits = (kinds >> board.at(point)) & 1;
        int isNew = (visits[point] - visit) >>> 31;
        visits[point] += (visit - visits[point]) * fits;
        space[size] = point;
        return size + (fits & isNew);
    }
}
