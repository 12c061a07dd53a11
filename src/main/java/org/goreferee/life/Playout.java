package org.goreferee.life;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.jspecify.annotations.Nullable;

/** Plays a position to the end within a zone, again and again, on a board of its own. */
final class Playout {
    // Long cycles, such as a double ko, are cut off after this many moves for each point of the zone.
    private static final int MOVES_PER_POINT = 3;

    // Work is counted in points considered; answering and playing a move costs about as much as this many.
    private static final int WORK_PER_MOVE = 10;

    private final ChainBoard start;
    private final ChainBoard board;
    private final PointSet zone;
    private final Dice dice;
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

    Playout(ChainBoard start, PointSet zone, Weights weights, Dice dice, Policy.@Nullable Observer observer) {
        this.start = start;
        this.zone = zone;
        this.dice = dice;
        board = new ChainBoard(start.size());
        policy = new Policy(board, weights, dice, observer);
        sides = board.grid().sides();
        empties = new int[zone.size()];
        places = new int[board.grid().length()];
        moves = new int[MOVES_PER_POINT * zone.size() + 20];
    }

    /** Whether the player to move may put a stone on this point. */
    boolean allows(int index) {
        return board.at(index) == ChainBoard.EMPTY && index != ko && !board.isSuicide(index, toPlay);
    }

    /** Goes back to the starting position, with no ko ban. */
    void restart(int firstPlayer) {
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

    void finish() {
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
            if (captured == 1 && board.chainSize(move) == 1 && board.libertyCount(move) == 1) {
                ko = board.lifted(0);
            }
        }
        toPlay = ChainBoard.other(toPlay);
    }

    boolean isOver() {
        return passes >= 3 || moveCount == moves.length;
    }

    /** Whether the point of a stone of the starting position still belongs to its colour. */
    boolean keeps(int stone) {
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
    long work() {
        return work;
    }

    ChainBoard board() {
        return board;
    }

    PointSet zone() {
        return zone;
    }

    int moveCount() {
        return moveCount;
    }

    int move(int number) {
        return moves[number];
    }

    private int freeMove() {
        for (int untried = emptyCount; untried > 0; untried--) {
            work++;
            int place = dice.below(untried);
            int move = policy.consider(empties[place], toPlay, ko, zone);
            if (move != Grid.NONE) {
                return move;
            }
            swap(place, untried - 1);
        }
        return Grid.NONE;
    }

    private void addEmpty(int index) {
        places[index] = emptyCount;
        empties[emptyCount++] = index;
    }

    private void swap(int one, int other) {
        int moved = empties[one];
        empties[one] = empties[other];
        empties[other] = moved;
        places[empties[one]] = one;
        places[moved] = other;
    }
}
