package org.goreferee.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.goreferee.BoardSize;
import org.goreferee.GameState.Status;
import org.goreferee.Hint;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Rules;
import org.goreferee.Suggestion;
import org.goreferee.Suggestion.Level;
import org.goreferee.Suggestion.Purpose;
import org.goreferee.Variant;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.goreferee.rules.Hints;
import org.goreferee.rules.LiveGame;
import org.jspecify.annotations.Nullable;

/** Chooses a move in Atari-Go, Capture 3 or basic Go. The same game always gets the same move. */
public final class Opponent {
    public static final int MAX_SIDE = 9;

    private final LiveGame game;
    private final ChainBoard board;
    private final int color;
    private final List<Hint> hints;
    private final MoveFilter filter;

    private Opponent(LiveGame game) {
        this.game = game;
        board = ChainBoard.of(game.position());
        color = ChainBoard.stoneOf(game.toPlay());
        hints = Hints.of(game);
        filter = new MoveFilter(game, board);
    }

    public static boolean plays(Variant variant, BoardSize size) {
        return (variant.isCaptureGame() || variant == Variant.BASIC)
                && Math.max(size.width(), size.height()) <= MAX_SIDE;
    }

    /** Null once the game is over. The game must be one that the opponent {@link #plays}. */
    public static @Nullable Suggestion suggest(LiveGame game, Level level) {
        if (!plays(game.rules().variant(), game.size())) {
            throw new IllegalArgumentException("The opponent does not play " + game.rules() + " on " + game.size());
        }
        return game.status() == Status.FINISHED ? null : new Opponent(game).choose(level);
    }

    private Suggestion choose(Level level) {
        boolean captureGame = game.rules().variant().isCaptureGame();
        List<Point> moves = shuffled(captureGame ? filter.movesOtherThanSuicide() : filter.usefulMoves());
        if (moves.isEmpty()) {
            boolean mayPass = game.examine(Move.pass(game.toPlay())) == null;
            return mayPass
                    ? new Suggestion(null, Purpose.PASS)
                    : explained(game.legalMoves().get(0));
        }
        Point point =
                switch (level) {
                    case GENTLE -> followTips(moves);
                    case STRONG -> captureGame ? readCaptures(moves) : playForPoints(moves);
                };
        return explained(point);
    }

    private Suggestion explained(Point point) {
        return new Suggestion(point, Purposes.of(point, color, board, hints));
    }

    /** Captures if it can, else escapes from atari, else plays anywhere that does no plain harm. */
    private Point followTips(List<Point> moves) {
        List<Point> tips = hints.stream()
                .filter(hint -> hint.tactic() == Hint.Tactic.CAPTURE || hint.tactic() == Hint.Tactic.ESCAPE)
                .map(Hint::point)
                .toList();
        return first(tips, moves::contains)
                .or(() -> first(
                        moves,
                        point -> filter.isSafe(point)
                                && board.grid().lineOf(board.grid().index(point)) > 1))
                .or(() -> first(moves, filter::isSafe))
                .orElse(moves.get(0));
    }

    private Point readCaptures(List<Point> moves) {
        Rules rules = game.rules();
        CaptureSearch search = new CaptureSearch(
                board.copy(),
                rules.captureTarget() - game.prisoners().black(),
                rules.captureTarget() - game.prisoners().white());
        return board.grid().point(search.bestMove(color, indexes(moves)));
    }

    /** A move inside a territory is weighed too, since the network may see a danger or a chance there. */
    private Point playForPoints(List<Point> useful) {
        Grid grid = board.grid();
        int best = new NetworkSearch(board, color)
                .bestMove(indexes(shuffled(filter.safeMoves())), move -> useful.contains(grid.point(move)));
        return grid.point(best);
    }

    /** Mixes the points in an order that the position alone decides, so that equal moves do not always favour one corner. */
    private List<Point> shuffled(List<Point> points) {
        List<Point> order = new ArrayList<>(points);
        order.sort(Comparator.comparingLong(
                point -> Zobrist.scramble(board.hash() + board.grid().index(point))));
        return order;
    }

    private int[] indexes(List<Point> points) {
        return points.stream().mapToInt(board.grid()::index).toArray();
    }

    private static Optional<Point> first(List<Point> points, Predicate<Point> wanted) {
        return points.stream().filter(wanted).findFirst();
    }
}
