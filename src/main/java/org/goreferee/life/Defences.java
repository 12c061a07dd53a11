package org.goreferee.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/** Finds the ways to make endangered chains safe. */
final class Defences {
    private static final int MAX_STONES = 4;
    private static final int STILL_IN_DANGER = 10_000;
    private static final int IN_ATARI = 5_000;
    private static final int PER_ORDER = 1_000;
    private static final int LEAVES_ANOTHER_THREAT = 300;
    private static final int INSIDE_TERRITORY = 200;

    private record Answer(int index, int cost) {}

    private final Guard guard;
    private final ChainBoard board;
    private final Frontier frontier;

    Defences(Guard guard) {
        this.guard = guard;
        board = guard.board();
        frontier = guard.frontier();
    }

    /** Up to {@code most} turns, best first, each of which ends every threat near a point, starting with this chain's. */
    List<Turn> of(int chain, int near, int most) {
        int stone = board.at(chain);
        int start = guard.moveCount();
        List<Turn> turns = new ArrayList<>();
        int tried = 0;
        for (Answer answer : answers(chain)) {
            if (turns.size() == most || tried++ > most || (answer.cost() >= IN_ATARI && !turns.isEmpty())) {
                break;
            }
            guard.place(answer.index(), stone);
            if (complete(stone, chain, near, start)) {
                turns.add(guard.turnSince(start));
            }
            guard.takeBackTo(start);
        }
        turns.sort(Comparator.comparingInt(turn -> turn.points().length));
        return turns;
    }

    /** Adds the best defences until nothing near a point, or near a stone added since {@code start}, is threatened. */
    boolean complete(int stone, int chain, int near, int start) {
        while (true) {
            int weak = chain != Grid.NONE && guard.danger(chain) >= 0 ? chain : guard.endangeredNear(stone, near);
            for (int number = start; number < guard.moveCount() && weak == Grid.NONE; number++) {
                weak = guard.endangeredNear(stone, guard.move(number));
            }
            if (weak == Grid.NONE) {
                return true;
            }
            List<Answer> answers = guard.moveCount() - start < MAX_STONES ? answers(weak) : List.of();
            if (answers.isEmpty()) {
                return false;
            }
            guard.place(answers.get(0).index(), stone);
        }
    }

    private List<Answer> answers(int chain) {
        int stone = board.at(chain);
        int enemy = ChainBoard.other(stone);
        frontier.measure();
        List<Answer> answers = new ArrayList<>();
        for (int move : guard.answers(chain)) {
            boolean free = frontier.isContested(move) && frontier.distance(move, enemy) <= 2;
            if (frontier.owner(move) == enemy || !guard.place(move, stone)) {
                continue;
            }
            int order = guard.danger(chain);
            int cost = (free ? 0 : INSIDE_TERRITORY)
                    - Math.min(6, board.libertyCount(chain))
                    + (board.libertyCount(move) == 1 ? IN_ATARI : 0);
            if (order >= 0) {
                cost += STILL_IN_DANGER - PER_ORDER * order;
            } else if (guard.endangeredNear(stone, move) != Grid.NONE) {
                cost += LEAVES_ANOTHER_THREAT;
            }
            guard.takeBack();
            answers.add(new Answer(move, cost));
        }
        answers.sort(Comparator.comparingInt(Answer::cost));
        return answers;
    }
}
