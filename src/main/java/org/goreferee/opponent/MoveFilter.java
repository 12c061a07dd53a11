package org.goreferee.opponent;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.Count.Teire;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/** Sorts out the moves that do plain harm or no good. When none is left in basic Go, it is time to pass. */
final class MoveFilter {
    private final LiveGame game;
    private final ChainBoard board;
    private final int color;

    MoveFilter(LiveGame game, ChainBoard board) {
        this.game = game;
        this.board = board;
        color = ChainBoard.stoneOf(game.toPlay());
    }

    /** Whether a legal move captures, or else keeps two liberties and fills no eye of its own. */
    boolean isSafe(Point move) {
        int point = board.grid().index(move);
        if (board.isSuicide(point, color)) {
            return false;
        }
        ChainBoard after = board.copy();
        boolean captures = after.play(point, color) > 0;
        return captures || (after.libertyCount(point) > 1 && !fillsOwnEye(point));
    }

    List<Point> safeMoves() {
        return game.legalMoves().stream().filter(this::isSafe).toList();
    }

    /** A request may allow suicide, but it never helps in a capture game. */
    List<Point> movesOtherThanSuicide() {
        return game.legalMoves().stream()
                .filter(move -> !board.isSuicide(board.grid().index(move), color))
                .toList();
    }

    /**
     * The safe moves that can still change the referee's count. Moves in a seki cannot, and nor can moves in a territory that
     * is beyond doubt, whoever owns it. If the count is settled and the other player has just passed, no move is useful.
     */
    List<Point> usefulMoves() {
        Score score = Scorer.score(FinalPosition.of(game, game.rules().variant().komi(), 0), null, Teire.ALL);
        Move last = game.lastMove();
        if (score.settled() && last != null && last.point() == null) {
            return List.of();
        }
        Set<Point> territory = new HashSet<>(score.blackTerritory());
        territory.addAll(score.whiteTerritory());
        Set<Point> doubted = new HashSet<>();
        score.doubts().forEach(doubt -> doubted.addAll(doubt.points()));
        Set<Point> seki = Set.copyOf(score.sekiStones());
        return safeMoves().stream()
                .filter(point ->
                        isAtOrBeside(point, doubted) || !(territory.contains(point) || isAtOrBeside(point, seki)))
                .toList();
    }

    /** If a chain beside the point is in atari, the eye is false. Filling it is then a useful connection. */
    private boolean fillsOwnEye(int point) {
        IntPredicate isWall = beside ->
                board.at(beside) == ChainBoard.EDGE || (board.at(beside) == color && board.libertyCount(beside) > 1);
        return neighbours(point).allMatch(isWall);
    }

    private boolean isAtOrBeside(Point point, Set<Point> points) {
        return points.contains(point)
                || neighbours(board.grid().index(point))
                        .filter(beside -> board.at(beside) != ChainBoard.EDGE)
                        .anyMatch(beside -> points.contains(board.grid().point(beside)));
    }

    private IntStream neighbours(int point) {
        return IntStream.of(board.grid().sides()).map(side -> point + side);
    }
}
