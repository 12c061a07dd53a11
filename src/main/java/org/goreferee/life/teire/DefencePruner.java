package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.Grid;
import org.goreferee.board.Point;
import org.goreferee.life.shape.PointSet;

/**
 * Strong players see all the threats coming, and pay for no more defences than the filled board needs. So this takes
 * back each defence that later stones have made needless, and replaces two defences by one where one is enough.
 */
final class DefencePruner {
    private static final int FURTHEST_PAIR = 4;

    private record Stone(int point, int color) {}

    private final EndgameBoard endgame;
    private final PointSet defended;
    private List<Stone> stones = new ArrayList<>();

    /** @param defended the stones put inside territory; a stone that stands for two is added */
    DefencePruner(EndgameBoard endgame, PointSet defended) {
        this.endgame = endgame;
        this.defended = defended;
        for (int number = 0; number < endgame.moveCount(); number++) {
            stones.add(new Stone(endgame.move(number), endgame.living(endgame.move(number))));
        }
    }

    void dropNeedlessDefences() {
        for (Stone stone : List.copyOf(stones)) {
            if (defended.contains(stone.point()) && stones.contains(stone) && !endgame.isExhausted()) {
                List<Stone> rest = without(stones, stone);
                if (replay(rest) && isSafe(stone.color())) {
                    stones = rest;
                } else {
                    mergeWithAnother(stone, rest);
                }
            }
        }
        replay(stones);
    }

    private void mergeWithAnother(Stone stone, List<Stone> rest) {
        for (Stone other : rest) {
            if (other.color() == stone.color() && defended.contains(other.point()) && areClose(stone, other)) {
                List<Stone> fewer = without(rest, other);
                int single = replay(fewer) ? singleDefence(stone.color()) : Grid.NONE;
                if (single != Grid.NONE) {
                    fewer.add(new Stone(single, stone.color()));
                    defended.add(single);
                    stones = fewer;
                    return;
                }
            }
        }
    }

    private int singleDefence(int color) {
        int chain = endgame.endangeredAnywhere(color);
        for (int answer : chain == Grid.NONE ? new int[0] : endgame.answers(chain)) {
            if (endgame.place(answer, color)) {
                if (endgame.endangeredNear(color, chain) == Grid.NONE && isSafe(color)) {
                    return answer;
                }
                endgame.takeBack();
            }
        }
        return Grid.NONE;
    }

    private boolean isSafe(int color) {
        return endgame.endangeredAnywhere(color) == Grid.NONE && !endgame.isExhausted();
    }

    private boolean areClose(Stone one, Stone other) {
        Point first = endgame.grid().point(one.point());
        Point second = endgame.grid().point(other.point());
        return Math.abs(first.row() - second.row()) + Math.abs(first.column() - second.column()) <= FURTHEST_PAIR;
    }

    private boolean replay(List<Stone> wanted) {
        endgame.takeBackTo(0);
        return wanted.stream().allMatch(stone -> endgame.place(stone.point(), stone.color()));
    }

    private static List<Stone> without(List<Stone> all, Stone dropped) {
        List<Stone> rest = new ArrayList<>(all);
        rest.remove(dropped);
        return rest;
    }
}
