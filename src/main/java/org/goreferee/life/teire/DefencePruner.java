package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.Point;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/**
 * Strong players see all the threats coming, and pay for no more defences than the filled board needs. So this takes
 * back each defence that later stones have made needless, and replaces two defences by one where one is enough.
 */
final class DefencePruner {
    private static final int FURTHEST_PAIR = 4;
    private static final List<RiskFactor> BY_ORDER_OF_THREAT = List.of(
            RiskFactor.DEFENCE_AGAINST_ATARI,
            RiskFactor.DEFENCE_AGAINST_LADDER,
            RiskFactor.DEFENCE_AGAINST_DEEP_THREAT);

    private record Stone(int point, int color) {}

    private final EndgameBoard endgame;
    private final PointSet defended;
    private final Risks risks;
    private List<Stone> stones = new ArrayList<>();

    /** @param defended the stones put inside territory; a stone that stands for two is added */
    DefencePruner(EndgameBoard endgame, PointSet defended, Risks risks) {
        this.risks = risks;
        this.endgame = endgame;
        this.defended = defended;
        for (int number = 0; number < endgame.moveCount(); number++) {
            stones.add(new Stone(endgame.move(number), endgame.living(endgame.move(number))));
        }
    }

    /** @param falseEyes the points that must be filled whoever gets the dame */
    void dropNeedlessDefences(PointSet falseEyes) {
        for (Stone stone : List.copyOf(stones)) {
            if (defended.contains(stone.point()) && stones.contains(stone) && !endgame.isExhausted()) {
                RiskFactor outcome = dropIfNeedless(stone);
                boolean isFalseEye = outcome != RiskFactor.NEEDLESS_DEFENCE && falseEyes.contains(stone.point());
                risks.add(isFalseEye ? RiskFactor.FALSE_EYE : outcome, stone.point());
            }
        }
        replay(stones);
    }

    /** Says whether a defence was needless, and if not, what kind of threat it answers. */
    private RiskFactor dropIfNeedless(Stone stone) {
        List<Stone> rest = without(stones, stone);
        boolean canBeLeftOut = replay(rest);
        if (canBeLeftOut && isSafe(stone.color())) {
            stones = rest;
            return RiskFactor.NEEDLESS_DEFENCE;
        }
        int chain = canBeLeftOut ? endgame.endangeredAnywhere(stone.color()) : Grid.NONE;
        int order = chain == Grid.NONE ? 0 : Math.max(0, endgame.danger(chain));
        return mergeWithAnother(stone, rest) ? RiskFactor.NEEDLESS_DEFENCE : BY_ORDER_OF_THREAT.get(order);
    }

    private boolean mergeWithAnother(Stone stone, List<Stone> rest) {
        for (Stone other : rest) {
            if (other.color() == stone.color() && defended.contains(other.point()) && areClose(stone, other)) {
                List<Stone> fewer = without(rest, other);
                int single = replay(fewer) ? singleDefence(stone.color()) : Grid.NONE;
                if (single != Grid.NONE) {
                    fewer.add(new Stone(single, stone.color()));
                    defended.add(single);
                    stones = fewer;
                    return true;
                }
            }
        }
        return false;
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
