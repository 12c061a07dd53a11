package org.goreferee.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.goreferee.Color;
import org.goreferee.Hint;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.board.ChainBoard;
import org.jspecify.annotations.Nullable;

/**
 * The beginner's advice: capture what is in atari, give your own chain in atari more liberties, or give atari with a
 * stone that cannot be taken at once. A point gets only the first of these that fits.
 */
public final class Hints {
    private static final Comparator<Hint> BEST_FIRST = Comparator.comparing(Hint::tactic)
            .thenComparingInt(hint -> -hint.stones().size())
            .thenComparing(Hint::point);

    private Hints() {}

    /** In the order of their tactics; within each, the most stones first. */
    public static List<Hint> of(LiveGame game) {
        Color mover = game.toPlay();
        ChainBoard board = ChainBoard.of(game.position());
        int start = board.mark();
        List<Hint> hints = new ArrayList<>();
        weakChainsByLiberty(game).forEach((point, chains) -> {
            if (game.examine(Move.stone(mover, point)) == null) {
                Hint hint = tryMove(board, point, mover, chains);
                board.rollBack(start);
                if (hint != null) {
                    hints.add(hint);
                }
            }
        });
        hints.sort(BEST_FIRST);
        return hints;
    }

    /** The mover's chains in atari, and the opponent's with one or two liberties. */
    private static Map<Point, List<Chain>> weakChainsByLiberty(LiveGame game) {
        Map<Point, List<Chain>> byLiberty = new TreeMap<>();
        for (Chain chain : game.chains()) {
            if (chain.liberties().size() <= (chain.color() == game.toPlay() ? 1 : 2)) {
                for (Point liberty : chain.liberties()) {
                    byLiberty
                            .computeIfAbsent(liberty, unused -> new ArrayList<>())
                            .add(chain);
                }
            }
        }
        return byLiberty;
    }

    private static @Nullable Hint tryMove(ChainBoard board, Point point, Color mover, List<Chain> weakChains) {
        int index = board.grid().index(point);
        int lifted = board.play(index, ChainBoard.stoneOf(mover));
        if (board.at(index) == ChainBoard.EMPTY) {
            return null;
        }
        if (lifted > 0) {
            return new Hint(Hint.Tactic.CAPTURE, point, board.liftedPoints());
        }
        if (board.libertyCount(index) == 1) {
            return null;
        }
        List<Chain> saved =
                weakChains.stream().filter(chain -> chain.color() == mover).toList();
        if (!saved.isEmpty()) {
            return new Hint(Hint.Tactic.ESCAPE, point, stonesOf(saved));
        }
        return new Hint(
                weakChains.size() > 1 ? Hint.Tactic.DOUBLE_ATARI : Hint.Tactic.ATARI, point, stonesOf(weakChains));
    }

    private static List<Point> stonesOf(List<Chain> chains) {
        return chains.stream()
                .flatMap(chain -> chain.stones().stream())
                .sorted()
                .toList();
    }
}
