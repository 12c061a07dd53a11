package org.goreferee.life.playout;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.jspecify.annotations.Nullable;

/** Plays a position to the end within a zone, again and again, on a board of its own. */
public final class Playout {
    // Long cycles, such as a double ko, are cut off after this many moves for each point of the zone.
    private static final int MOVES_PER_POINT = 3;

    // Work is counted in points considered; answering and playing a move costs about as much as this many.
    private static final int WORK_PER_MOVE = 10;

    private final ChainBoard start;
    private final ChainBoard board;
    private final PointSet zone;
    private final SeededRandom random;
    private final Policy policy;
    private final int[] sides;
    private final int[] empties;
    private final int[] places;
    private final int[] moves;
    private int emptyCount;
    private int moveCount;
    private int toPlay;
    private int ko;
    private int last;
    private int passes;
    private long work;

    public Playout(
            ChainBoard start, PointSet zone, Weights weights, SeededRandom random, Policy.@Nullable Observer observer) {
        this.start = start;
        this.zone = zone;
        this.random = random;
        board = new ChainBoard(start.size());
        policy = new Policy(board, weights, random, observer);
        sides = board.grid().sides();
        empties = new int[zone.size()];
        places = new int[board.grid().length()];
        moves = new int[MOVES_PER_POINT * zone.size() + 20];
    }

    /** Whether the player to move may put a stone on this point. */
    boolean allows(int point) {
        return board.at(point) == ChainBoard.EMPTY && point != ko && !board.isSuicide(point, toPlay);
    }

    /** Goes back to the starting position, with no ko ban. */
    public void restart(int firstPlayer) {
        board.copyFrom(start);
        work += zone.size() / 4 + board.grid().length() / 64;
        emptyCount = 0;
        for (int i = 0; i < zone.size(); i++) {
            if (board.at(zone.get(i)) == ChainBoard.EMPTY) {
                addEmpty(zone.get(i));
            }
        }
        moveCount = 0;
        toPlay = firstPlayer;
        ko = Grid.NONE;
        last = Grid.NONE;
        passes = 0;
    }

    public void finish() {
        while (!isOver()) {
            int move = last == Grid.NONE ? Grid.NONE : policy.reply(last, toPlay, ko, zone);
            play(move == Grid.NONE ? freeMove() : move);
        }
    }

    /** A pass that only waits out a ko ban does not count toward the end. */
    void play(int move) {
        moves[moveCount++] = move;
        work += WORK_PER_MOVE;
        passes = move == Grid.NONE && ko == Grid.NONE ? passes + 1 : 0;
        ko = Grid.NONE;
        last = move;
        if (move != Grid.NONE) {
            swap(places[move], --emptyCount);
            int captured = board.play(move, toPlay);
            for (int i = 0; i < captured; i++) {
                if (zone.contains(board.lifted(i))) {
                    addEmpty(board.lifted(i));
                }
            }
            ko = board.koAfter(move);
        }
        toPlay = ChainBoard.other(toPlay);
    }

    boolean isOver() {
        return passes >= 3 || moveCount == moves.length;
    }

    /** Whether the point of a stone of the starting position still belongs to its colour. */
    public boolean keeps(int stone) {
        int owner = start.at(stone);
        if (board.at(stone) != ChainBoard.EMPTY) {
            return board.at(stone) == owner;
        }
        int around = 0;
        for (int side : sides) {
            around |= board.at(stone + side) == ChainBoard.EDGE ? 0 : board.at(stone + side);
        }
        return around == owner;
    }

    /** The work of all playouts so far, which bounds time without a clock. */
    public long work() {
        return work;
    }

    public ChainBoard board() {
        return board;
    }

    public PointSet zone() {
        return zone;
    }

    public int moveCount() {
        return moveCount;
    }

    public int move(int number) {
        return moves[number];
    }

    private int freeMove() {
        for (int untried = emptyCount; untried > 0; untried--) {
            work++;
            int place = random.below(untried);
            int move = policy.consider(empties[place], toPlay, ko, zone);
            if (move != Grid.NONE) {
                return move;
            }
            swap(place, untried - 1);
        }
        return Grid.NONE;
    }

    private void addEmpty(int point) {
        places[point] = emptyCount;
        empties[emptyCount++] = point;
    }

    private void swap(int one, int other) {
        int moved = empties[one];
        empties[one] = empties[other];
        empties[other] = moved;
        places[empties[one]] = one;
        places[moved] = other;
    }
}
