package org.goreferee.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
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
import org.jspecify.annotations.Nullable;

/**
 * Plays the strong level on 9x9 against random play, the gentle level or GNU Go. Every game starts with four random
 * stones off the edge, and the strong level takes Black and White in turn.
 */
public final class OpponentMatches {
    private static final BoardSize SIZE = BoardSize.square(9);
    private static final int OPENING_MOVES = 4;
    private static final int MAX_MOVES = 400;

    private enum Rival {
        RANDOM(100),
        GENTLE(85),
        GNUGO(50);

        final int percentToWin;

        Rival(int percentToWin) {
            this.percentToWin = percentToWin;
        }
    }

    private final Variant variant;
    private final Rival rival;
    private final Random random;
    private final Set<List<Move>> games = new HashSet<>();
    private int wins;
    private int conceded;
    private int finished;
    private int settled;
    private int strongMoves;
    private long strongNanos;

    private OpponentMatches(Variant variant, Rival rival, long seed) {
        this.rival = rival;
        this.variant = variant;
        random = new Random(seed);
    }

    /** Arguments: the variant, the rival, the number of games and a seed. Fails if the rival's target is missed. */
    public static void main(String[] args) throws IOException {
        Variant variant = Variant.valueOf(args[0].toUpperCase(Locale.ROOT).replace('-', '_'));
        Rival rival = Rival.valueOf(args[1].toUpperCase(Locale.ROOT));
        int count = Integer.parseInt(args[2]);
        if (rival == Rival.GNUGO && variant != Variant.BASIC) {
            throw new IllegalArgumentException("GNU Go plays only basic Go");
        }
        OpponentMatches match = new OpponentMatches(variant, rival, Long.parseLong(args[3]));
        for (int number = 0; number < count; number++) {
            try (GnuGo gnuGo = rival == Rival.GNUGO ? new GnuGo(SIZE, variant.komi()) : null) {
                match.playGame(number % 2 == 0 ? Color.BLACK : Color.WHITE, gnuGo);
            }
        }
        match.report(count);
        if (100 * match.wins < rival.percentToWin * count) {
            System.out.println("Missed: the target is " + rival.percentToWin + " in 100.");
            System.exit(1);
        }
    }

    private void report(int count) {
        System.out.printf(
                "Won %d of %d%s (%d different, %d played to their end%s), %.0f ms of CPU a move%n",
                wins,
                count,
                rival == Rival.GNUGO ? ", and " + conceded + " by GNU Go's count" : "",
                games.size(),
                finished,
                variant.isCaptureGame() ? "" : ", " + settled + " settled",
                strongNanos / 1e6 / strongMoves);
    }

    private void playGame(Color strong, @Nullable GnuGo gnuGo) {
        LiveGame game = new LiveGame(SIZE, variant.rules());
        List<Move> moves = new ArrayList<>();
        while (game.status() != Status.FINISHED && moves.size() < MAX_MOVES) {
            Move move = moves.size() < OPENING_MOVES
                    ? openingMove(game)
                    : game.toPlay() == strong ? timedStrongMove(game) : rivalMove(game, moves, gnuGo);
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
            conceded += gnuGo != null && gnuGo.concedesTo(strong, moves) ? 1 : 0;
        }
    }

    private Move rivalMove(LiveGame game, List<Move> moves, @Nullable GnuGo gnuGo) {
        if (gnuGo != null) {
            return gnuGo.move(moves, game.toPlay());
        }
        return rival == Rival.GENTLE ? suggested(game, Level.GENTLE) : randomMove(game);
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
