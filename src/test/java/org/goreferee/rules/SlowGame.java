package org.goreferee.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.Rules;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;

/** The rules of placing a stone, written as plainly as they can be: an immutable map, flood fills and whole boards. */
record SlowGame(BoardSize size, Rules rules, Map<Point, Color> stones, Color toPlay, List<Situation> history) {
    record Situation(Map<Point, Color> stones, Color toPlay) {}

    static SlowGame startingWith(BoardSize size, Rules rules, Map<Point, Color> stones, Color toPlay) {
        return new SlowGame(size, rules, stones, toPlay, List.of(new Situation(stones, toPlay)));
    }

    Code fault(Point point) {
        if (stones.containsKey(point)) {
            return Code.OCCUPIED;
        }
        Map<Point, Color> after = stonesAfter(point);
        if (!after.containsKey(point) && (rules.suicide() == Suicide.FORBIDDEN || after.equals(stones))) {
            return Code.SUICIDE;
        }
        boolean takesOne = after.containsKey(point) && after.size() == stones.size();
        if (takesOne
                && history.size() > 1
                && history.get(history.size() - 2).stones().equals(after)) {
            return Code.KO;
        }
        boolean repeats = history.stream()
                .anyMatch(earlier -> earlier.stones().equals(after)
                        && (rules.ko() == KoRule.POSITIONAL || earlier.toPlay() == toPlay.opponent()));
        return repeats && rules.ko() != KoRule.SIMPLE ? Code.SUPERKO : null;
    }

    /** A null point passes. */
    SlowGame play(Point point) {
        Map<Point, Color> after = point == null ? stones : stonesAfter(point);
        List<Situation> longer = new ArrayList<>(history);
        longer.add(new Situation(after, toPlay.opponent()));
        return new SlowGame(size, rules, after, toPlay.opponent(), longer);
    }

    List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < size.area(); i++) {
            points.add(Point.of(i % size.width(), i / size.width()));
        }
        return points;
    }

    List<Chain> chains() {
        return points().stream()
                .filter(stones::containsKey)
                .map(point -> chain(stones, point))
                .distinct()
                .toList();
    }

    private Map<Point, Color> stonesAfter(Point point) {
        Map<Point, Color> after = new HashMap<>(stones);
        after.put(point, toPlay);
        List<Point> captured = new ArrayList<>();
        for (Point beside : neighbours(point)) {
            if (after.get(beside) == toPlay.opponent()
                    && chain(after, beside).liberties().isEmpty()) {
                captured.addAll(chain(after, beside).stones());
            }
        }
        captured.forEach(after::remove);
        if (chain(after, point).liberties().isEmpty()) {
            chain(after, point).stones().forEach(after::remove);
        }
        return after;
    }

    private Chain chain(Map<Point, Color> board, Point start) {
        Set<Point> members = new TreeSet<>(Set.of(start));
        Set<Point> liberties = new TreeSet<>();
        Deque<Point> waiting = new ArrayDeque<>(members);
        while (!waiting.isEmpty()) {
            for (Point beside : neighbours(waiting.pop())) {
                if (!board.containsKey(beside)) {
                    liberties.add(beside);
                } else if (board.get(beside) == board.get(start) && members.add(beside)) {
                    waiting.push(beside);
                }
            }
        }
        return new Chain(board.get(start), List.copyOf(members), List.copyOf(liberties));
    }

    private List<Point> neighbours(Point point) {
        int x = point.column();
        int y = point.row();
        return List.of(Point.of(x - 1, y), Point.of(x + 1, y), Point.of(x, y - 1), Point.of(x, y + 1)).stream()
                .filter(size::contains)
                .toList();
    }
}
