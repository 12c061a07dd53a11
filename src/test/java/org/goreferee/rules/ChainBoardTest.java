package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.Rules;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Variant;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Chains;
import org.goreferee.board.Grid;

/** The chains, liberties and hash that the chain board keeps up move by move must be those of a recount on the slow board. */
class ChainBoardTest {
    private static final int STEPS = 150;
    private static final Rules RULES =
            Switches.NONE.withKo(KoRule.SIMPLE).withSuicide(Suicide.ALLOWED).applyTo(Variant.CHINESE.rules());

    private record Fork(int mark, SlowGame slow) {}

    @Property(tries = 150, seed = "23")
    void agreesWithTheSlowBoard(
            @ForAll @IntRange(min = 2, max = 7) int width,
            @ForAll @IntRange(min = 2, max = 5) int height,
            @ForAll long seed) {
        Random random = new Random(seed);
        ChainBoard board = new ChainBoard(new BoardSize(width, height));
        SlowGame slow = SlowGame.startingWith(board.size(), RULES, Map.of(), Color.BLACK);
        Deque<Fork> forks = new ArrayDeque<>();
        for (int step = 0; step < STEPS; step++) {
            int roll = random.nextInt(100);
            Point point = slow.points().get(random.nextInt(width * height));
            if (roll < 5) {
                forks.push(new Fork(board.mark(), slow));
            } else if (roll < 9 && !forks.isEmpty()) {
                Fork fork = random.nextBoolean() ? forks.pop() : forks.peek();
                board.rollBack(fork.mark());
                slow = fork.slow();
            } else if (roll < 13) {
                slow = clear(board, slow, point);
            } else {
                slow = slow.stones().containsKey(point) ? slow.play(null) : play(board, slow, point);
            }
            board.refresh();
            assertSameChains(board, slow);
        }
    }

    private static SlowGame clear(ChainBoard board, SlowGame slow, Point point) {
        board.set(board.grid().index(point), ChainBoard.EMPTY);
        Map<Point, Color> stones = new HashMap<>(slow.stones());
        stones.remove(point);
        return SlowGame.startingWith(slow.size(), RULES, stones, slow.toPlay());
    }

    private static SlowGame play(ChainBoard board, SlowGame slow, Point point) {
        int move = board.grid().index(point);
        SlowGame next = slow.play(point);
        assertThat(board.isSuicide(move, ChainBoard.stoneOf(slow.toPlay())))
                .isEqualTo(!next.stones().containsKey(point));

        int lifted = board.play(move, ChainBoard.stoneOf(slow.toPlay()));

        assertThat(lifted).isEqualTo(slow.stones().size() + 1 - next.stones().size());
        if (next.stones().containsKey(point)) {
            List<Point> retakes = next.points().stream()
                    .filter(at -> !next.stones().containsKey(at)
                            && next.play(at).stones().equals(slow.stones()))
                    .toList();
            assertThat(board.koAfter(move))
                    .isEqualTo(retakes.isEmpty() ? Grid.NONE : board.grid().index(retakes.get(0)));
        }
        return next;
    }

    private static void assertSameChains(ChainBoard board, SlowGame slow) {
        List<Chain> chains = slow.chains();
        assertThat(Chains.all(board)).isEqualTo(chains);
        assertThat(board.hash()).isEqualTo(ChainBoard.of(board.position()).hash());
        for (Chain chain : chains) {
            int stone = board.grid().index(chain.stones().get(0));
            assertThat(board.chainSize(stone)).isEqualTo(chain.stones().size());
            assertThat(board.libertyCount(stone)).isEqualTo(chain.liberties().size());
        }
    }
}
