package org.goreferee.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.Chain;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Point;

/** The beginner's advice: first capture what is in atari, otherwise give your own chain in atari more liberties. */
public final class Hints {
    private static final Comparator<Hint> BEST_FIRST = Comparator.comparing(Hint::code)
            .thenComparingInt(hint -> -hint.stones().size())
            .thenComparing(Hint::point);

    private Hints() {}

    /** Captures, then escapes; within each, the most stones first. */
    public static List<Hint> of(GameState replay) {
        List<Chain> inAtari = replay.chainsInAtari();
        List<Chain> own = inAtari.stream()
                .filter(chain -> chain.color() == replay.toPlay())
                .toList();
        List<Point> candidates = inAtari.stream()
                .map(chain -> chain.liberties().get(0))
                .distinct()
                .toList();
        ChainBoard board = replay.board().copy();
        int start = board.mark();
        List<Hint> hints = new ArrayList<>();
        for (Point point : candidates) {
            if (replay.examine(Move.stone(replay.toPlay(), point)) != null) {
                continue;
            }
            int index = board.grid().index(point);
            int lifted = board.play(index, replay.toPlay().stone());
            if (board.at(index) != ChainBoard.EMPTY) {
                List<Point> stones = lifted > 0 ? board.liftedPoints() : saved(board, own);
                if (!stones.isEmpty()) {
                    hints.add(new Hint(lifted > 0 ? Hint.Code.CAPTURE : Hint.Code.ESCAPE, point, stones));
                }
            }
            board.rollBack(start);
        }
        hints.sort(BEST_FIRST);
        return hints;
    }

    private static List<Point> saved(ChainBoard board, List<Chain> wereInAtari) {
        return wereInAtari.stream()
                .filter(chain ->
                        board.libertyCount(board.grid().index(chain.stones().get(0))) > 1)
                .flatMap(chain -> chain.stones().stream())
                .sorted()
                .toList();
    }
}
