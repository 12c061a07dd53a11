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
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.goreferee.Violation;

/** Random games, with setup and undo mixed in, must go the same way on the fast board and on a slow, obvious one. */
class RandomGamesTest {
    private static final int STEPS = 120;

    private record Fork(LiveGame.Checkpoint mark, SlowGame slow, Prisoners prisoners) {}

    @Property(tries = 250, seed = "19")
    void agreesWithTheSlowBoard(
            @ForAll @IntRange(min = 2, max = 6) int width,
            @ForAll @IntRange(min = 2, max = 5) int height,
            @ForAll KoRule ko,
            @ForAll Suicide suicide,
            @ForAll long seed) {
        Random random = new Random(seed);
        BoardSize size = new BoardSize(width, height);
        Rules rules = Switches.NONE.withKo(ko).withSuicide(suicide).applyTo(Variant.CHINESE.rules());
        LiveGame fast = new LiveGame(size, rules);
        SlowGame slow = SlowGame.startingWith(size, rules, Map.of(), Color.BLACK);
        Deque<Fork> forks = new ArrayDeque<>();
        for (int step = 0; step < STEPS; step++) {
            int dice = random.nextInt(100);
            if (dice < 6) {
                forks.push(new Fork(fast.mark(), slow, fast.prisoners()));
            } else if (dice < 11 && !forks.isEmpty()) {
                Fork fork = random.nextBoolean() ? forks.pop() : forks.peek();
                fast.rollBack(fork.mark());
                slow = fork.slow();
                assertThat(fast.prisoners()).isEqualTo(fork.prisoners());
            } else if (dice < 15) {
                slow = setUp(fast, slow, random);
            } else {
                slow = move(fast, slow, random);
            }
            assertThat(fast.toPlay()).isEqualTo(slow.toPlay());
            assertThat(fast.chains()).isEqualTo(slow.chains());
            assertThat(fast.chainsInAtari())
                    .isEqualTo(slow.chains().stream()
                            .filter(chain -> chain.liberties().size() == 1)
                            .toList());
        }
    }

    private static SlowGame setUp(LiveGame fast, SlowGame slow, Random random) {
        Map<Point, Color> stones = new HashMap<>(slow.stones());
        Point cleared = anyOf(slow.points(), random);
        Point black = anyOf(slow.points(), random);
        Point white = anyOf(slow.points(), random);
        stones.remove(cleared);
        stones.put(black, Color.BLACK);
        stones.put(white, Color.WHITE);
        Color toPlay = anyOf(List.of(Color.values()), random);
        fast.setUp(new Setup(List.of(black), List.of(white), List.of(cleared), toPlay));
        return SlowGame.startingWith(slow.size(), slow.rules(), stones, toPlay);
    }

    private static SlowGame move(LiveGame fast, SlowGame slow, Random random) {
        Color color = slow.toPlay();
        for (Point point : slow.points()) {
            Violation violation = fast.examine(Move.stone(color, point));
            assertThat(violation == null ? null : violation.code())
                    .as("%s on\n%s", point, fast.position())
                    .isEqualTo(slow.fault(point));
        }
        List<Point> legal = fast.legalMoves();
        Point point = legal.isEmpty() || random.nextInt(12) == 0 ? null : anyOf(legal, random);
        Prisoners before = fast.prisoners();
        fast.play(new Move(color, point));
        SlowGame next = slow.play(point);
        List<Point> gone = slow.points().stream()
                .filter(at -> (slow.stones().containsKey(at) || at.equals(point))
                        && !next.stones().containsKey(at))
                .toList();
        Capture capture = fast.lastCapture();
        assertThat(capture == null ? List.of() : capture.stones()).isEqualTo(gone);
        Color taker = point == null || next.stones().containsKey(point) ? color : color.opponent();
        assertThat(fast.prisoners().takenBy(taker)).isEqualTo(before.takenBy(taker) + gone.size());
        return next;
    }

    private static <T> T anyOf(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
