package org.goreferee.opponent;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.network.Network;

/**
 * Looks two moves ahead, and lets the network judge each position. It plays for points and not just to win, since a player
 * who is sure to win or to lose would teach a beginner strange moves.
 */
final class NetworkSearch {
    /** So many of the moves that look best are tried against a reply. */
    private static final int FINALISTS = 6;

    /** A good point for one player is often good for the other, so this many of them are tried as replies. */
    private static final int GOOD_POINTS = 8;

    /** The network counts by area, so it does not see that a stone inside a territory costs a point. */
    private static final double GAIN_NEEDED_IN_TERRITORY = 3;

    /** @param value the lead after the move, less its cost */
    private record Candidate(int point, double cost, double value) {}

    private final ChainBoard board;
    private final Grid grid;
    private final int color;
    private final int enemy;

    NetworkSearch(ChainBoard board, int color) {
        this.board = board.copy();
        this.color = color;
        grid = board.grid();
        enemy = ChainBoard.other(color);
    }

    /** @param isUseful whether the referee sees something left to gain on a point */
    int bestMove(int[] moves, IntPredicate isUseful) {
        List<Candidate> ranked = Arrays.stream(moves)
                .mapToObj(move -> judge(move, isUseful.test(move) ? 0 : GAIN_NEEDED_IN_TERRITORY))
                .sorted(Comparator.comparingDouble(Candidate::value).reversed())
                .toList();
        int[] goodPoints =
                ranked.stream().limit(GOOD_POINTS).mapToInt(Candidate::point).toArray();
        int best = ranked.get(0).point();
        double bestSum = Double.NEGATIVE_INFINITY;
        for (Candidate move : ranked.subList(0, Math.min(FINALISTS, ranked.size()))) {
            // Both judgements count alike, which evens out some of the network's error.
            double known = move.value() - move.cost();
            double sum = known + leadAfterBestReply(move.point(), goodPoints, bestSum - known);
            if (sum > bestSum) {
                best = move.point();
                bestSum = sum;
            }
        }
        return best;
    }

    private Candidate judge(int move, double cost) {
        return new Candidate(move, cost, leadAfter(move, color) - cost);
    }

    /** Stops at the first reply that keeps the lead at or below {@code toBeat}. */
    private double leadAfterBestReply(int move, int[] goodPoints, double toBeat) {
        int mark = board.mark();
        board.play(move, color);
        int ko = board.koAfter(move);
        double least = lead(color);
        for (int reply : replies(move, goodPoints)) {
            if (least > toBeat
                    && reply != ko
                    && board.at(reply) == ChainBoard.EMPTY
                    && !board.isSuicide(reply, enemy)) {
                least = Math.min(least, leadAfter(reply, enemy));
            }
        }
        board.rollBack(mark);
        return least;
    }

    /** Captures and escapes, the good points, and the points around the move. */
    private int[] replies(int move, int[] goodPoints) {
        IntStream ataris = IntStream.range(grid.first(), grid.end())
                .filter(point -> ChainBoard.isStone(board.at(point)) && board.libertyCount(point) == 1)
                .map(board::lastLiberty);
        IntStream around = IntStream.concat(IntStream.of(grid.sides()), IntStream.of(grid.corners()))
                .map(step -> move + step);
        return IntStream.concat(ataris, IntStream.concat(IntStream.of(goodPoints), around))
                .distinct()
                .toArray();
    }

    private double leadAfter(int move, int mover) {
        int mark = board.mark();
        board.play(move, mover);
        double lead = lead(ChainBoard.other(mover));
        board.rollBack(mark);
        return lead;
    }

    private double lead(int toPlay) {
        double blackLead = Network.judge(board, toPlay).areaLead();
        return color == ChainBoard.BLACK ? blackLead : -blackLead;
    }
}
