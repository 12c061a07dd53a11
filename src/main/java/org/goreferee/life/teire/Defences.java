package org.goreferee.life.teire;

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

    private record RankedDefence(int point, int cost) {}

    private final EndgameBoard endgame;
    private final ChainBoard board;
    private final ContestedPoints contestedPoints;

    Defences(EndgameBoard endgame) {
        this.endgame = endgame;
        board = endgame.board();
        contestedPoints = endgame.contestedPoints();
    }

    /** Up to {@code most} turns, best first, each of which ends every threat near a point, starting with this chain's. */
    List<Turn> of(int chain, int near, int most) {
        int color = board.at(chain);
        int start = endgame.moveCount();
        List<Turn> turns = new ArrayList<>();
        int tried = 0;
        for (RankedDefence answer : answers(chain)) {
            if (turns.size() == most || tried++ > most || (answer.cost() >= IN_ATARI && !turns.isEmpty())) {
                break;
            }
            endgame.place(answer.point(), color);
            if (complete(color, chain, near, start)) {
                turns.add(endgame.turnSince(start));
            }
            endgame.takeBackTo(start);
        }
        turns.sort(Comparator.comparingInt(turn -> turn.points().length));
        return turns;
    }

    /** Adds the best defences until nothing near a point, or near a stone added since {@code start}, is threatened. */
    boolean complete(int color, int chain, int near, int start) {
        while (true) {
            int weak = chain != Grid.NONE && endgame.danger(chain) >= 0 ? chain : endgame.endangeredNear(color, near);
            for (int number = start; number < endgame.moveCount() && weak == Grid.NONE; number++) {
                weak = endgame.endangeredNear(color, endgame.move(number));
            }
            if (weak == Grid.NONE) {
                return true;
            }
            List<RankedDefence> answers = endgame.moveCount() - start < MAX_STONES ? answers(weak) : List.of();
            if (answers.isEmpty()) {
                return false;
            }
            endgame.place(answers.get(0).point(), color);
        }
    }

    private List<RankedDefence> answers(int chain) {
        int color = board.at(chain);
        int enemy = ChainBoard.other(color);
        contestedPoints.measure();
        List<RankedDefence> answers = new ArrayList<>();
        for (int move : endgame.answers(chain)) {
            boolean free = contestedPoints.isContested(move) && contestedPoints.distance(move, enemy) <= 2;
            if (contestedPoints.owner(move) == enemy || !endgame.place(move, color)) {
                continue;
            }
            int order = endgame.danger(chain);
            int cost = (free ? 0 : INSIDE_TERRITORY)
                    - Math.min(6, board.libertyCount(chain))
                    + (board.libertyCount(move) == 1 ? IN_ATARI : 0);
            if (order >= 0) {
                cost += STILL_IN_DANGER - PER_ORDER * order;
            } else if (endgame.endangeredNear(color, move) != Grid.NONE) {
                cost += LEAVES_ANOTHER_THREAT;
            }
            endgame.takeBack();
            answers.add(new RankedDefence(move, cost));
        }
        answers.sort(Comparator.comparingInt(RankedDefence::cost));
        return answers;
    }
}
