package org.goreferee.life;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Quick local facts about a move on one board: eyes, self-atari, nakade. */
final class Shapes {
    /** No larger eye space can be reduced to one eye. */
    static final int LARGEST_NAKADE = 6;

    private final ChainBoard board;
    private final int stride;
    private final int[] sides;
    private final int[] corners;
    private final int[] space = new int[LARGEST_NAKADE + 6];
    private final int[] visits;
    private int visit;
    private int spaceSize;
    private int soleLiberty;

    Shapes(ChainBoard board) {
        this.board = board;
        stride = board.grid().stride();
        sides = board.grid().sides();
        corners = board.grid().corners();
        visits = new int[board.grid().length()];
    }

    /** Whether an empty point is a one-point eye that its owner has no reason to fill. */
    boolean isEye(int index, int owner) {
        for (int side : sides) {
            int cell = board.at(index + side);
            if (cell != ChainBoard.EDGE && (cell != owner || board.libertyCount(index + side) == 1)) {
                return false;
            }
        }
        int flaws = 0;
        int onEdge = 0;
        for (int corner : corners) {
            int cell = board.at(index + corner);
            flaws += cell == ChainBoard.other(owner) ? 1 : 0;
            onEdge |= cell == ChainBoard.EDGE ? 1 : 0;
        }
        return flaws + onEdge < 2;
    }

    /** The stones that a move would capture; a chain counts once for each side that it touches. */
    int captures(int index, int stone) {
        int stones = 0;
        for (int side : sides) {
            if (board.at(index + side) == ChainBoard.other(stone) && board.libertyCount(index + side) == 1) {
                stones += board.chainSize(index + side);
            }
        }
        return stones;
    }

    /** The liberties that a move's chain would have if it captured nothing: exact for 0 and 1, and at most 4. */
    int libertiesAfter(int index, int stone) {
        int roomiest = Grid.NONE;
        int most = 1;
        for (int side : sides) {
            if (board.at(index + side) == stone && board.libertyCount(index + side) > most) {
                roomiest = board.chain(index + side);
                most = board.libertyCount(roomiest);
            }
        }
        if (most > 4) {
            return 4;
        }
        int count = most - 1;
        soleLiberty = most == 2 ? board.otherLiberty(roomiest, index) : Grid.NONE;
        int counted = Grid.NONE;
        for (int side : sides) {
            int beside = index + side;
            int liberty = Grid.NONE;
            if (board.at(beside) == ChainBoard.EMPTY) {
                liberty = beside;
            } else if (board.at(beside) == stone && board.chain(beside) != roomiest) {
                int liberties = board.libertyCount(beside);
                count += Math.max(0, liberties - 2);
                liberty = liberties == 2 ? board.otherLiberty(beside, index) : Grid.NONE;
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
    int sizeAfter(int index, int stone) {
        int size = 1;
        for (int side = 0; side < 4; side++) {
            if (board.at(index + sides[side]) == stone && board.isFirstSideOfChain(index, side)) {
                size += board.chainSize(index + sides[side]);
            }
        }
        return size;
    }

    /** The liberty left by the move for which {@link #libertiesAfter} has just answered 1. */
    int soleLiberty() {
        return soleLiberty;
    }

    /**
     * For a self-atari, the most liberties that an enemy chain around the sacrifice has elsewhere, or 2 if that is more or
     * the stones would leave more than one eye. At 0 it is a nakade; at 2 it could only break a seki.
     */
    int libertiesBeyondSacrifice(int index, int stone, int lastLiberty) {
        if (!fill(index, stone, stone)) {
            return 2;
        }
        int most = 0;
        for (int i = 0; i < spaceSize && most < 2; i++) {
            for (int side : sides) {
                int beside = space[i] + side;
                if (board.at(beside) == ChainBoard.other(stone)) {
                    int chain = board.chain(beside);
                    int shared = (board.touches(index, chain) ? 1 : 0) + (board.touches(lastLiberty, chain) ? 1 : 0);
                    most = Math.max(most, board.libertyCount(chain) - shared);
                }
            }
        }
        return most < 2 && isDeadShape() ? most : 2;
    }

    /** Measures the eye space of {@code owner} around a point. False if it is too large to be one eye. */
    boolean findEyeSpace(int index, int owner) {
        return fill(index, ChainBoard.EMPTY, ChainBoard.other(owner));
    }

    int spaceSize() {
        return spaceSize;
    }

    /** Whether the last measured space, or what was seen of it, holds this point. */
    boolean inSpace(int index) {
        return visits[index] == visit;
    }

    boolean spaceHoldsStones() {
        for (int i = 0; i < spaceSize; i++) {
            if (board.at(space[i]) != ChainBoard.EMPTY) {
                return true;
            }
        }
        return false;
    }

    /** The empty point that best divides the measured space, {@code preferred} on a tie, or none. */
    int vitalPoint(int preferred) {
        int best = Grid.NONE;
        int bestWorth = 0;
        for (int i = 0; i < spaceSize; i++) {
            int index = space[i];
            int degree = board.at(index) == ChainBoard.EMPTY ? countInSpace(index, sides) : 0;
            int worth = 8 * degree + (index == preferred ? 1 : 0);
            if (degree >= 2 && worth > bestWorth) {
                best = index;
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

    private boolean isBoardCorner(int index) {
        int edges = 0;
        for (int side : sides) {
            edges += board.at(index + side) == ChainBoard.EDGE ? 1 : 0;
        }
        return edges == 2;
    }

    private int countInSpace(int index, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += inSpace(index + offset) ? 1 : 0;
        }
        return count;
    }

    private boolean fill(int start, int oneKind, int otherKind) {
        visits[start] = ++visit;
        space[0] = start;
        int size = 1;
        int kinds = (1 << oneKind) | (1 << otherKind);
        for (int i = 0; i < size && size <= LARGEST_NAKADE; i++) {
            // The sides are written out, since the JIT does not unroll a loop over them.
            int at = space[i];
            size = addToSpace(at - stride, kinds, size);
            size = addToSpace(at + 1, kinds, size);
            size = addToSpace(at + stride, kinds, size);
            size = addToSpace(at - 1, kinds, size);
        }
        spaceSize = size;
        return size <= LARGEST_NAKADE;
    }

    /** Has no branch, since none could be predicted. Returns the new size. */
    private int addToSpace(int index, int kinds, int size) {
        int fits = (kinds >> board.at(index)) & 1;
        int isNew = (visits[index] - visit) >>> 31;
        visits[index] += (visit - visits[index]) * fits;
        space[size] = index;
        return size + (fits & isNew);
    }
}
