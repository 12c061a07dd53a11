package org.goreferee.life.teire;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.FillMoves.Option;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best order in which to fill one cluster of contested points, by alpha-beta search on the territory left at
 * the end. A threatened player must defend; otherwise a player fills a point safely, or passes.
 */
final class DameSearch {
    private record Bounds(int alpha, int beta, FillSequence line) {}

    private static final int INFINITE = 1 << 20;
    private static final int[] WIDTHS = {1, 2, 4, 12};
    private static final int NODES = 12_000;

    private final EndgameBoard endgame;
    private final ChainBoard board;
    private final ContestedPoints contestedPoints;
    private final Defences defences;
    private final FillMoves fills;
    private final int[] cluster;
    private final Map<Long, Bounds> known = new HashMap<>();
    // What was best in a position at a smaller width, and what last refuted a move, is tried first.
    private final Map<Long, Integer> bestFills = new HashMap<>();
    private final int[][] refutations;
    private final PointSet contested;
    private final int firstMove;
    private int width;
    private int nodesLeft = NODES;

    DameSearch(EndgameBoard endgame, WeakChains weakChains, int[] cluster) {
        this.endgame = endgame;
        this.cluster = cluster;
        board = endgame.board();
        contestedPoints = endgame.contestedPoints();
        defences = new Defences(endgame);
        fills = new FillMoves(endgame, weakChains, cluster);
        firstMove = endgame.moveCount();
        Grid grid = board.grid();
        refutations = new int[ChainBoard.WHITE + 1][grid.length()];
        contested = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (contestedPoints.isContested(point)) {
                contested.add(point);
            }
        }
    }

    /** The lines of the widest search that ends within its nodes. The narrowest is greedy play, and has no such limit. */
    SolvedCluster solve() {
        contestedPoints.watch(cluster);
        width = WIDTHS[0];
        SolvedCluster best = new SolvedCluster(
                cluster,
                search(ChainBoard.BLACK, Grid.NONE, 0, -INFINITE, INFINITE),
                search(ChainBoard.WHITE, Grid.NONE, 0, -INFINITE, INFINITE));
        for (int i = 1; i < WIDTHS.length && WIDTHS[i - 1] <= cluster.length; i++) {
            width = WIDTHS[i];
            known.clear();
            SolvedCluster wider = new SolvedCluster(
                    cluster,
                    searchNear(ChainBoard.BLACK, best.blackFirst()),
                    searchNear(ChainBoard.WHITE, best.whiteFirst()));
            if (isSpent()) {
                break;
            }
            best = wider;
        }
        contestedPoints.measure();
        contestedPoints.watchAll();
        return best;
    }

    private FillSequence searchNear(int first, FillSequence guess) {
        FillSequence line = search(first, Grid.NONE, 0, guess.lead() - 1, guess.lead() + 1);
        return line.lead() == guess.lead() ? line : search(first, Grid.NONE, 0, -INFINITE, INFINITE);
    }

    private boolean isSpent() {
        return endgame.isExhausted() || (width > 1 && (nodesLeft <= 0 || endgame.isRunningLow()));
    }

    /** Black's lead from this cluster: the territory closed in it, less the defences played outside it. */
    private int lead() {
        int lead = contestedPoints.lead();
        for (int number = firstMove; number < endgame.moveCount(); number++) {
            if (!contested.contains(endgame.move(number))) {
                lead += endgame.living(endgame.move(number)) == ChainBoard.BLACK ? -1 : 1;
            }
        }
        return lead;
    }

    private boolean isFilled() {
        for (int point : cluster) {
            if (contestedPoints.isContested(point)) {
                return false;
            }
        }
        return true;
    }

    private FillSequence search(int color, int last, int passes, int alpha, int beta) {
        if (isSpent()) {
            return FillSequence.end(0);
        }
        long key = board.hash() ^ Zobrist.scramble(-4L * passes - color - 8);
        Bounds seen = known.get(key);
        if (seen != null) {
            int lead = seen.line().lead();
            if ((lead > seen.alpha() || lead <= alpha) && (lead < seen.beta() || lead >= beta)) {
                return seen.line();
            }
        }
        nodesLeft--;
        Choice choice = new Choice(color, passes, alpha, beta);
        int threatened = last == Grid.NONE ? Grid.NONE : endgame.endangeredNear(color, last);
        FillSequence line;
        if (threatened == Grid.NONE) {
            line = playFreely(choice, key, last);
        } else {
            defences.of(threatened, last, Math.min(width, 3)).forEach(choice::consider);
            line = choice.line();
        }
        known.put(key, new Bounds(alpha, beta, line));
        return line;
    }

    private FillSequence playFreely(Choice choice, long key, int last) {
        contestedPoints.measure();
        if (isFilled()) {
            return FillSequence.end(lead());
        }
        List<Option> options = fills.options(choice.color);
        boolean matters = options.stream().anyMatch(Option::matters);
        int likely = width > 1 && matters ? bestFills.getOrDefault(key, refutations[choice.color][last]) : Grid.NONE;
        if (options.stream().anyMatch(option -> option.point() == likely) && fills.isSafe(likely, choice.color)) {
            choice.consider(Turn.at(choice.color, likely));
        }
        if (!choice.isMade()) {
            for (int point : fills.safeOnes(choice.color, options, width)) {
                if (point != likely) {
                    choice.consider(Turn.at(choice.color, point));
                }
            }
        }
        if (choice.passes == 0 && width > 2 && matters) {
            choice.consider(Turn.pass(choice.color));
        }
        Turn best = choice.line().turn();
        if (best == null) {
            return playUnwillingly(choice);
        }
        bestFills.put(key, best.firstPoint());
        if (choice.isMade()) {
            refutations[choice.color][last] = best.firstPoint();
        }
        return choice.line();
    }

    /** A player without a safe point leaves the rest to the other, and what neither can fill safely is paid for. */
    private FillSequence playUnwillingly(Choice stuck) {
        if (stuck.passes < 2) {
            return search(ChainBoard.other(stuck.color), Grid.NONE, stuck.passes + 1, stuck.alpha, stuck.beta);
        }
        Turn costly = fills.cheapestUnsafe(defences);
        if (costly != null) {
            Choice choice = new Choice(costly.color(), 0, stuck.alpha, stuck.beta);
            choice.consider(costly);
            if (choice.line().turn() != null) {
                return choice.line();
            }
        }
        contestedPoints.measure();
        return FillSequence.end(lead());
    }

    /** One player's choice among turns, within an alpha-beta window. */
    private final class Choice {
        final int color;
        final int passes;
        int alpha;
        int beta;
        private final int sign;
        private @Nullable FillSequence best;

        Choice(int color, int passes, int alpha, int beta) {
            this.color = color;
            this.passes = passes;
            this.alpha = alpha;
            this.beta = beta;
            sign = color == ChainBoard.BLACK ? 1 : -1;
        }

        /** Whether the best so far is so good that the opponent would avoid this position. */
        boolean isMade() {
            return alpha >= beta;
        }

        void consider(Turn turn) {
            if (isMade()) {
                return;
            }
            int start = endgame.moveCount();
            endgame.place(turn);
            FillSequence rest =
                    search(ChainBoard.other(color), turn.firstPoint(), turn.isPass() ? passes + 1 : 0, alpha, beta);
            endgame.takeBackTo(start);
            if (Math.abs(rest.lead()) < INFINITE && (best == null || sign * rest.lead() > sign * best.lead())) {
                best = new FillSequence(rest.lead(), turn, rest);
                alpha = sign > 0 ? Math.max(alpha, rest.lead()) : alpha;
                beta = sign < 0 ? Math.min(beta, rest.lead()) : beta;
            }
        }

        /**
         * A threat with no defence means that the players would never have let it be played, so it counts as infinitely
         * good for the one threatened and is not chosen.
         */
        FillSequence line() {
            return best == null ? FillSequence.end(sign * INFINITE) : best;
        }
    }
}
