package org.goreferee.life.tactics;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Lists the moves worth reading in a fight over liberties. The lists of nested searches share one stack. */
public final class CandidateMoves {
    private static final int RECENT_PLIES = 3;
    private static final int MAX_LIBERTIES = 8;

    private final ChainBoard board;
    private final byte[] walls;
    private final int stride;
    private final int[] sides;
    private final int[] around;
    private final int[] listed;
    private final int[] examined;
    private final int[] focus = new int[1 + 9 * RECENT_PLIES];
    private final int[] liberties = new int[MAX_LIBERTIES];
    private final int[] moreLiberties = new int[MAX_LIBERTIES];
    private int[] stack = new int[1024];
    private int size;
    private int list;

    CandidateMoves(ChainBoard board, byte[] walls) {
        this.board = board;
        this.walls = walls;
        stride = board.grid().stride();
        sides = board.grid().sides();
        around = Arrays.copyOf(sides, 9);
        System.arraycopy(board.grid().corners(), 0, around, 5, 4);
        listed = new int[board.grid().length()];
        examined = new int[listed.length];
    }

    /** Starts a new list on the stack, and returns the place at which it begins. */
    int open() {
        list++;
        return size;
    }

    void close(int start) {
        size = start;
    }

    int size() {
        return size;
    }

    int get(int place) {
        return stack[place];
    }

    public int[] toArray(int start) {
        return Arrays.copyOfRange(stack, start, size);
    }

    /** Lists a stone of each living chain in atari that belongs to the fight. */
    void addStonesInAtari(int target, int[] line, int ply, int attacker) {
        int chains = findFocus(target, line, ply, ChainBoard.other(attacker), 1);
        for (int i = 0; i < chains; i++) {
            if (board.libertyCount(focus[i]) == 1 && holdsMarkedStone(board, walls, focus[i])) {
                push(focus[i]);
            }
        }
    }

    void addAttacks(int target, int[] line, int ply, int attacker, int order) {
        int chains = findFocus(target, line, ply, ChainBoard.other(attacker), order + 1);
        for (int i = 0; i < chains; i++) {
            if (holdsMarkedStone(board, walls, focus[i]) || board.libertyCount(focus[i]) <= order) {
                addLiberties(focus[i]);
            }
        }
        for (int i = 0; i < chains; i++) {
            int chain = focus[i];
            if (board.libertyCount(chain) <= order && holdsMarkedStone(board, walls, chain)) {
                addRescuesAround(chain, attacker, order == 1 ? 1 : 2);
                if (order > 1) {
                    addApproaches(chain, attacker);
                }
            }
        }
    }

    void addCapture(int stone) {
        if (board.libertyCount(stone) == 1) {
            add(board.lastLiberty(stone));
        }
    }

    /**
     * Lists the defences that could upset a proof: the points that the proof plays on, the liberties of the stones that it
     * captures, and counter-attacks on the attacker's stones.
     */
    void addAnswers(int[] proof, int start, int end, int attacker, int order, boolean widely) {
        for (int i = end - 1; i >= start; i--) {
            if (proof[i] < 0 && board.at(-proof[i]) == ChainBoard.other(attacker) && isNew(-proof[i])) {
                addCounterattacksAround(-proof[i], attacker, order);
                addLiberties(-proof[i]);
            }
        }
        if (order == 1 && !widely) {
            return;
        }
        for (int i = end - 1; i >= start; i--) {
            if (proof[i] > 0) {
                add(proof[i]);
            }
        }
        for (int i = end - 1; i >= start; i--) {
            for (int side = 0; side < 4 && proof[i] > 0; side++) {
                int beside = proof[i] + sides[side];
                if (board.at(beside) == attacker && board.libertyCount(beside) <= order && isNew(beside)) {
                    addLiberties(beside);
                } else if (board.at(beside) == ChainBoard.other(attacker)
                        && board.libertyCount(beside) <= order + 1
                        && isNew(beside)) {
                    addCounterattacksAround(beside, attacker, order);
                    addLiberties(beside);
                } else {
                    add(beside);
                }
            }
        }
    }

    /** The defender's chains that are short of liberties: the target, and those around the last moves. */
    private int findFocus(int target, int[] line, int ply, int defender, int mostLiberties) {
        int count = 0;
        if (board.at(target) == defender && board.libertyCount(target) <= mostLiberties && isNew(target)) {
            focus[count++] = target;
        }
        for (int back = ply - 1; back >= Math.max(0, ply - RECENT_PLIES); back--) {
            int move = line[back];
            int found = move == Grid.NONE ? 0 : weakAround(move, defender, mostLiberties);
            for (; found != 0; found &= found - 1) {
                int near = move + around[Integer.numberOfTrailingZeros(found)];
                if (isNew(near)) {
                    focus[count++] = near;
                }
            }
        }
        return count;
    }

    /** A bit for each place in {@code around} that holds a weak stone. It has no branch, since none could be predicted. */
    private int weakAround(int point, int color, int mostLiberties) {
        return weakBeside(point, color, mostLiberties)
                | (weak(point, color, mostLiberties) << 4)
                | (weak(point - stride + 1, color, mostLiberties) << 5)
                | (weak(point + stride + 1, color, mostLiberties) << 6)
                | (weak(point + stride - 1, color, mostLiberties) << 7)
                | (weak(point - stride - 1, color, mostLiberties) << 8);
    }

    private int weakBeside(int point, int color, int mostLiberties) {
        return weak(point - stride, color, mostLiberties)
                | (weak(point + 1, color, mostLiberties) << 1)
                | (weak(point + stride, color, mostLiberties) << 2)
                | (weak(point - 1, color, mostLiberties) << 3);
    }

    /** 1 for a stone of this colour with no more than so many liberties, else 0. */
    private int weak(int point, int color, int mostLiberties) {
        return (((board.at(point) ^ color) - 1) & (board.libertyCount(point) - mostLiberties - 1)) >>> 31;
    }

    /** Lists the moves that net a chain, and the connections that the attacker needs before filling one of its liberties. */
    private void addApproaches(int chain, int attacker) {
        int count = board.liberties(chain, moreLiberties, 0);
        for (int i = 0; i < count; i++) {
            for (int side : sides) {
                int beside = moreLiberties[i] + side;
                if (board.at(beside) == attacker && board.libertyCount(beside) == 2) {
                    add(board.otherLiberty(beside, moreLiberties[i]));
                } else if (count <= 2) {
                    add(beside);
                }
            }
        }
    }

    /** Lists the moves that help the attacker's weak chains next to this chain: extending them, or capturing their neighbours. */
    private void addRescuesAround(int chain, int attacker, int mostLiberties) {
        int at = chain;
        do {
            for (int side : sides) {
                int beside = at + side;
                if (board.at(beside) == attacker && board.libertyCount(beside) <= mostLiberties && isNew(beside)) {
                    addLiberties(beside);
                    addCounterattacksAround(beside, ChainBoard.other(attacker), 1);
                }
            }
            at = board.nextStone(at);
        } while (at != chain);
    }

    private void addCounterattacksAround(int chain, int enemy, int mostLiberties) {
        int at = chain;
        do {
            for (int found = weakBeside(at, enemy, mostLiberties); found != 0; found &= found - 1) {
                int beside = at + sides[Integer.numberOfTrailingZeros(found)];
                if (isNew(beside)) {
                    addLiberties(beside);
                }
            }
            at = board.nextStone(at);
        } while (at != chain);
    }

    private void addLiberties(int chain) {
        int count = board.libertyCount(chain) <= MAX_LIBERTIES ? board.liberties(chain, liberties, 0) : 0;
        for (int i = 0; i < count; i++) {
            add(liberties[i]);
        }
    }

    public static boolean holdsMarkedStone(ChainBoard board, byte[] marks, int chain) {
        int at = chain;
        do {
            if (marks[at] == board.at(chain)) {
                return true;
            }
            at = board.nextStone(at);
        } while (at != chain);
        return false;
    }

    /** Whether this is the first time that the current list meets the chain of this stone. */
    private boolean isNew(int stone) {
        int chain = board.chain(stone);
        boolean isNew = examined[chain] != list;
        examined[chain] = list;
        return isNew;
    }

    private void add(int move) {
        if (board.at(move) == ChainBoard.EMPTY && listed[move] != list) {
            listed[move] = list;
            push(move);
        }
    }

    private void push(int point) {
        if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
        }
        stack[size++] = point;
    }
}
