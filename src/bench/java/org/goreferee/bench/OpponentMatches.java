package org.goreferee.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.GameState.Status;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.goreferee.opponent.Opponent;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/**
 * Plays the strong level on 9x9 against random play and against the gentle level. Every game starts with four random
 * stones off the edge, and the strong level takes Black and White in turn.
 */
public final class OpponentMatches {
    private static final BoardSize SIZE = BoardSize.square(9);
    private static final int OPENING_MOVES = 4;
    private static final int MAX_MOVES = 400;

    private final Variant variant;
    private final Random random;
    private final Set<List<Move>> games = new HashSet<>();
    private int wins;
    private int finished;
    private int settled;
    private int strongMoves;
    private long strongNanos;

    private OpponentMatches(Variant variant, long seed) {
        this.variant = variant;
        random = new Random(seed);
    }

    /** Arguments: the variant, the number of games and a seed. Fails if Atari-Go misses its targets. */
    public static void main(String[] args) {
        Variant variant = Variant.valueOf(args[0].toUpperCase().replace('-', '_'));
        int count = Integer.parseInt(args[1]);
        long seed = Long.parseLong(args[2]);
        OpponentMatches first = new OpponentMatches(variant, seed);
        first.play("random play", count, first::randomMove);
        OpponentMatches second = new OpponentMatches(variant, seed);
        second.play("the gentle level", count, game -> suggested(game, Level.GENTLE));
        if (variant == Variant.ATARI_GO && (first.wins < count || second.wins < 0.85 * count)) {
            System.out.println("Missed: the targets are every game, and 85 in 100.");
            System.exit(1);
        }
    }

    private void play(String name, int count, Function<LiveGame, Move> rival) {
        for (int number = 0; number < count; number++) {
            playGame(number % 2 == 0 ? Color.BLACK : Color.WHITE, rival);
        }
        System.out.printf(
                "Against %s: won %d of %d (%d different, %d played to their end%s), %.0f ms of CPU a move%n",
                name,
                wins,
                count,
                games.size(),
                finished,
                variant.isCaptureGame() ? "" : ", " + settled + " settled",
                strongNanos / 1e6 / strongMoves);
    }

    private void playGame(Color strong, Function<LiveGame, Move> rival) {
        LiveGame game = new LiveGame(SIZE, variant.rules());
        List<Move> moves = new ArrayList<>();
        while (game.status() != Status.FINISHED && moves.size() < MAX_MOVES) {
            Move move = moves.size() < OPENING_MOVES
                    ? openingMove(game)
                    : game.toPlay() == strong ? timedStrongMove(game) : rival.apply(game);
            if (game.examine(move) != null) {
                throw new IllegalStateException("Illegal: " + move + " after " + moves);
            }
            game.play(move);
            moves.add(move);
        }
        games.add(moves);
        if (game.status() == Status.FINISHED) {
            finished++;
            wins += winner(game) == strong ? 1 : 0;
        }
    }

    private Color winner(LiveGame game) {
        if (variant.isCaptureGame()) {
            return game.outcome().winner();
        }
        Score score = Scorer.score(FinalPosition.of(game, variant.komi(), 0), null, Teire.ALL);
        settled += score.settled() ? 1 : 0;
        return score.winner();
    }

    private Move openingMove(LiveGame game) {
        Move move;
        do {
            Point point = Point.of(1 + random.nextInt(SIZE.width() - 2), 1 + random.nextInt(SIZE.height() - 2));
            move = Move.stone(game.toPlay(), point);
        } while (game.examine(move) != null);
        return move;
    }

    /** Any legal move. Where passing is allowed, a pass is one of them. */
    private Move randomMove(LiveGame game) {
        List<Point> points = game.legalMoves();
        int choice = random.nextInt(points.size() + (variant.isCaptureGame() ? 0 : 1));
        return choice == points.size() ? Move.pass(game.toPlay()) : Move.stone(game.toPlay(), points.get(choice));
    }

    private Move timedStrongMove(LiveGame game) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Move move = suggested(game, Level.STRONG);
        strongNanos += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        strongMoves++;
        return move;
    }

    private static Move suggested(LiveGame game, Level level) {
        Point point = Opponent.suggest(game, level).point();
        return point == null ? Move.pass(game.toPlay()) : Move.stone(game.toPlay(), point);
    }
}
