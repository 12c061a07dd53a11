package org.goreferee.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.board.Board;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best order in which to fill one cluster of contested points, by alpha-beta search on the territory left at
 * the end. A threatened player must defend; otherwise a player fills a point safely, or passes.
 */
final class DameSearch {
    /** Turns to the end of the cluster, and Black's lead in territory after them. */
    record Line(int lead, @Nullable Turn turn, @Nullable Line rest) {
        List<Turn> turns() {
            List<Turn> turns = new ArrayList<>();
            for (Line line = this; line != null && line.turn != null; line = line.rest) {
                turns.add(line.turn);
            }
            return turns;
        }
    }

    private record Bounds(int alpha, int beta, Line line) {}

    private record Option(int index, int worth, boolean matters) {}

    private static final Comparator<Option> BEST_FIRST = Comparator.comparingInt(option -> -option.worth());
    private static final int FORCING = 16;
    private static final int INFINITE = 1 << 20;
    private static final int[] WIDTHS = {1, 2, 4, 12};
    private static final int NODES = 1500;

    private final Guard guard;
    private final Weaknesses weaknesses;
    private final Board board;
    private final Grid grid;
    private final Frontier frontier;
    private final Defences defences;
    private final int[] cluster;
    private final Map<Long, Bounds> known = new HashMap<>();
    private final PointSet contested;
    private final int firstMove;
    private int width;
    private int nodesLeft;

    DameSearch(Guard guard, Weaknesses weaknesses, int[] cluster) {
        this.weaknesses = weaknesses;
        this.guard = guard;
        this.cluster = cluster;
        board = guard.board();
        grid = board.grid();
        frontier = guard.frontier();
        defences = new Defences(guard);
        firstMove = guard.moveCount();
        contested = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (frontier.isContested(index)) {
                contested.add(index);
            }
        }
    }

    /** The line of the widest search that ends within its nodes. The narrowest is greedy play, and has no such limit. */
    Line best(int first) {
        nodesLeft = NODES;
        frontier.watch(cluster);
        Line best = searchAt(WIDTHS[0], first);
        for (int i = 1; i < WIDTHS.length && WIDTHS[i - 1] <= cluster.length; i++) {
            Line wider = searchAt(WIDTHS[i], first);
            if (nodesLeft <= 0 || guard.isExhausted()) {
                break;
            }
            best = wider;
        }
        frontier.measure();
        frontier.watchAll();
        return best;
    }

    /** Black's lead from this cluster: the territory closed in it, less the defences played outside it. */
    private int lead() {
        int lead = frontier.lead();
        for (int number = firstMove; number < guard.moveCount(); number++) {
            if (!contested.contains(guard.move(number))) {
                lead += guard.living(guard.move(number)) == Board.BLACK ? -1 : 1;
            }
        }
        return lead;
    }

    private boolean isFilled() {
        for (int index : cluster) {
            if (frontier.isContested(index)) {
                return false;
            }
        }
        return true;
    }

    private Line searchAt(int newWidth, int first) {
        width = newWidth;
        known.clear();
        return search(first, Grid.NONE, 0, -INFINITE, INFINITE);
    }

    private Line search(int stone, int last, int passes, int alpha, int beta) {
        if (guard.isExhausted() || (nodesLeft-- <= 0 && width > 1)) {
            return new Line(0, null, null);
        }
        long key = board.hash() ^ Zobrist.scramble(-4L * passes - stone - 8);
        Bounds seen = known.get(key);
        if (seen != null) {
            int lead = seen.line().lead();
            if ((lead > seen.alpha() || lead <= alpha) && (lead < seen.beta() || lead >= beta)) {
                return seen.line();
            }
        }
        int threatened = last == Grid.NONE ? Grid.NONE : guard.endangeredNear(stone, last);
        Line line = threatened != Grid.NONE
                ? choose(stone, defences.of(threatened, last, Math.min(width, 3)), 0, alpha, beta)
                : playFreely(stone, passes, alpha, beta);
        known.put(key, new Bounds(alpha, beta, line));
        return line;
    }

    private Line playFreely(int stone, int passes, int alpha, int beta) {
        frontier.measure();
        if (isFilled()) {
            return new Line(lead(), null, null);
        }
        List<Option> options = options(stone);
        boolean matters = options.stream().anyMatch(Option::matters);
        List<Turn> turns = safeFills(stone, options);
        if (passes == 0 && width > 2 && matters) {
            turns.add(Turn.pass(stone));
        }
        Line line = choose(stone, turns, passes, alpha, beta);
        if (Math.abs(line.lead()) < INFINITE) {
            return line;
        }
        if (passes < 2) {
            return search(Board.other(stone), Grid.NONE, passes + 1, alpha, beta);
        }
        Turn costly = cheapestUnsafeFill();
        line = costly == null ? line : choose(costly.stone(), List.of(costly), 0, alpha, beta);
        if (Math.abs(line.lead()) < INFINITE) {
            return line;
        }
        frontier.measure();
        return new Line(lead(), null, null);
    }

    /**
     * A threat with no defence means that the players would never have let it be played, so it counts as infinitely good
     * for the one threatened and is not chosen.
     */
    private Line choose(int stone, List<Turn> turns, int passes, int alpha, int beta) {
        int sign = stone == Board.BLACK ? 1 : -1;
        Line best = null;
        int low = alpha;
        int high = beta;
        for (Turn turn : turns) {
            int start = guard.moveCount();
            guard.place(turn);
            Line rest = search(Board.other(stone), turn.firstPoint(), turn.isPass() ? passes + 1 : 0, low, high);
            guard.takeBackTo(start);
            if (Math.abs(rest.lead()) < INFINITE && (best == null || sign * rest.lead() > sign * best.lead())) {
                best = new Line(rest.lead(), turn, rest);
                low = sign > 0 ? Math.max(low, best.lead()) : low;
                high = sign < 0 ? Math.min(high, best.lead()) : high;
                if (low >= high) {
                    break;
                }
            }
        }
        return best == null ? new Line(sign * INFINITE, null, null) : best;
    }

    /** The most valuable first, and among equals those that force an answer. One quiet move stands for all such. */
    private List<Turn> safeFills(int stone, List<Option> options) {
        List<Option> safe = new ArrayList<>();
        boolean hasQuietMove = false;
        for (Option option : options) {
            if ((option.matters() || !hasQuietMove) && guard.place(option.index(), stone)) {
                if (guard.endangeredNear(stone, option.index()) == Grid.NONE) {
                    boolean forces = guard.endangeredNear(Board.other(stone), option.index()) != Grid.NONE;
                    safe.add(new Option(option.index(), option.worth() + (forces ? FORCING : 0), option.matters()));
                    hasQuietMove |= !option.matters();
                }
                guard.takeBack();
            }
        }
        safe.sort(BEST_FIRST);
        List<Turn> turns = new ArrayList<>();
        for (Option option : safe.subList(0, Math.min(width, safe.size()))) {
            if (option.matters() || turns.isEmpty()) {
                turns.add(new Turn(stone, new int[] {option.index()}));
            }
        }
        return turns;
    }

    private List<Option> options(int stone) {
        List<Option> options = new ArrayList<>();
        for (int index : cluster) {
            if (board.at(index) == Board.EMPTY && frontier.isContested(index)) {
                int own = frontier.distance(index, stone);
                int enemy = frontier.distance(index, Board.other(stone));
                if (own == 1 || (enemy == 1 && livingAround(index, stone, grid.corners()) > 0)) {
                    int gain = frontier.gain(index, stone);
                    if (gain > -Frontier.POINT || enemy <= 2) {
                        int weak = weaknesses.beside(index);
                        boolean matters = weak > 0 || (gain != 0 && frontier.hasDepthBeside(index));
                        int worth = 32 * gain
                                + (matters ? 8 : 0)
                                + 4 * weak
                                + (own == 1 ? 4 : 0)
                                + livingAround(index, stone, grid.sides());
                        options.add(new Option(index, worth, matters));
                    }
                }
            }
        }
        options.sort(BEST_FIRST);
        return options;
    }

    /** For a point that neither player can fill without a defence. */
    private @Nullable Turn cheapestUnsafeFill() {
        Turn best = null;
        int bestCost = Integer.MAX_VALUE;
        int start = guard.moveCount();
        for (int stone = Board.BLACK; stone <= Board.WHITE; stone++) {
            frontier.measure();
            for (Option option : options(stone)) {
                if (guard.place(option.index(), stone) && defences.complete(stone, Grid.NONE, option.index(), start)) {
                    int cost = 8 * (guard.moveCount() - start)
                            + livingAround(option.index(), Board.other(stone), grid.sides());
                    if (cost < bestCost) {
                        bestCost = cost;
                        best = guard.turnSince(start);
                    }
                }
                guard.takeBackTo(start);
            }
        }
        return best;
    }

    private int livingAround(int index, int stone, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += guard.living(index + offset) == stone ? 1 : 0;
        }
        return count;
    }
}
