package org.goreferee.opponent;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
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

    /** On the first two lines, with no stone on the eight points around it. Playouts cannot see how poor that is. */
    boolean isLowAndAlone(Point move) {
        int line = lineOf(move);
        return line <= 2
                && Stream.of(Color.values())
                        .flatMap(owner -> game.position().stones(owner).stream())
                        .noneMatch(stone -> Math.abs(stone.column() - move.column()) <= 1
                                && Math.abs(stone.row() - move.row()) <= 1);
    }

    /** The edge is the first line. */
    int lineOf(Point point) {
        int across = Math.min(point.column() + 1, game.size().width() - point.column());
        int down = Math.min(point.row() + 1, game.size().height() - point.row());
        return Math.min(across, down);
    }

    /** A request may allow suicide, but it never helps in a capture game. */
    List<Point> movesOtherThanSuicide() {
        return game.legalMoves().stream()
                .filter(move -> !board.isSuicide(board.grid().index(move), color))
                .toList();
    }

    /**
     * The safe moves that can still change the count, as the referee would make it: none in a seki, and none in a
     * territory that is beyond doubt, whoever owns it. A settled game that the other player has passed in has none.
     * While nothing has been walled off, the count is only a guess, and every safe move is useful.
     */
    List<Point> usefulMoves() {
        Score score = Scorer.score(FinalPosition.of(game, game.rules().variant().komi(), 0), null, Teire.ALL);
        if (hasNoWalls(score)) {
            return game.legalMoves().stream().filter(this::isSafe).toList();
        }
        Move last = game.lastMove();
        if (score.settled() && last != null && last.point() == null) {
            return List.of();
        }
        Set<Point> territory = new HashSet<>(score.blackTerritory());
        territory.addAll(score.whiteTerritory());
        Set<Point> doubted = new HashSet<>();
        score.doubts().forEach(doubt -> doubted.addAll(doubt.points()));
        Set<Point> seki = Set.copyOf(score.sekiStones());
        return game.legalMoves().stream()
                .filter(point ->
                        isAtOrBeside(point, doubted) || !(territory.contains(point) || isAtOrBeside(point, seki)))
                .filter(this::isSafe)
                .toList();
    }

    /** Whether the count leaves one area that reaches all four edges, as it does if it lifts a whole colour. */
    private boolean hasNoWalls(Score score) {
        Grid grid = board.grid();
        PointSet dead = new PointSet(grid);
        score.deadStones().forEach(stone -> dead.add(grid.index(stone)));
        return new Regions(Regions.lift(board, dead))
                .all().stream().anyMatch(region -> reachesEveryEdge(region.points()));
    }

    private boolean reachesEveryEdge(int[] points) {
        return IntStream.of(board.grid().sides())
                .allMatch(side -> IntStream.of(points).anyMatch(point -> board.at(point + side) == ChainBoard.EDGE));
    }

    /** An eye whose wall is in atari is false, and filling it connects. */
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
