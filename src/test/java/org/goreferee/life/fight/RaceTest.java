package org.goreferee.life.fight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Counting the liberties of a race must give what trying every move gives. */
class RaceTest {
    private static final int TARGET = 0;
    private static final int RIVAL = 1;
    /** The full search takes seconds with more. */
    private static final int MAX_EYE_POINTS = 7;

    /** Each point of an eye names the earlier points beside it. The first is the vital point. */
    enum Eye {
        NONE(),
        ONE(""),
        TWO("", "0"),
        THREE("", "0", "0"),
        PYRAMID_FOUR("", "0", "0", "0"),
        SQUARE_FOUR("", "0", "0", "12"),
        BULKY_FIVE("", "0", "0", "12", "0");

        final String[] points;

        Eye(String... points) {
            this.points = points;
        }
    }

    /** Two chains that touch, with their eyes and liberties. */
    private static final class RaceBuilder {
        final long[] neighbours = new long[Fight.MAX_NODES];
        final long[] stones = {1L << TARGET, 1L << RIVAL};
        final long[] outside = new long[2];
        int nodes = 2;

        int addBeside(int chain) {
            link(chain, nodes);
            return nodes++;
        }

        void link(int one, int other) {
            neighbours[one] |= 1L << other;
            neighbours[other] |= 1L << one;
        }

        void addLiberties(int chain, Eye eye, int outsideLiberties) {
            int vital = nodes;
            for (String earlier : eye.points) {
                int point = addBeside(chain);
                earlier.chars().forEach(digit -> link(point, vital + digit - '0'));
            }
            stones[1 - chain] |= eye.points.length > 2 ? 1L << vital : 0;
            for (int i = 0; i < outsideLiberties; i++) {
                outside[chain] |= 1L << addBeside(chain);
            }
        }

        Fight build() {
            link(TARGET, RIVAL);
            return new Fight(
                    new int[nodes],
                    Arrays.copyOf(neighbours, nodes),
                    new long[nodes],
                    new int[nodes],
                    stones[RIVAL],
                    stones[TARGET],
                    outside[TARGET] | 1L << TARGET,
                    outside[RIVAL] | 1L << RIVAL,
                    outside[TARGET] | outside[RIVAL],
                    1L << TARGET | 1L << RIVAL,
                    1L << TARGET,
                    0);
        }
    }

    @Property(tries = 100, seed = "7", edgeCases = EdgeCasesMode.NONE)
    void theCountAgreesWithAFullSearch(
            @ForAll Eye targetEye,
            @ForAll Eye rivalEye,
            @ForAll @IntRange(min = 1, max = 3) int targetOutside,
            @ForAll @IntRange(min = 1, max = 3) int rivalOutside,
            @ForAll @IntRange(max = 2) int shared,
            @ForAll boolean attackerFirst) {
        Assume.that(targetEye.points.length + rivalEye.points.length <= MAX_EYE_POINTS);
        RaceBuilder builder = new RaceBuilder();
        builder.addLiberties(TARGET, targetEye, targetOutside);
        builder.addLiberties(RIVAL, rivalEye, rivalOutside);
        for (int i = 0; i < shared; i++) {
            builder.link(RIVAL, builder.addBeside(TARGET));
        }
        Fight fight = builder.build();
        FightState start = FightState.start(fight, attackerFirst);

        boolean captured = isCaptured(start, new HashMap<>());

        assertThat(Race.of(start).isExact()).isTrue();
        assertThat(AfterTheGame.solve(fight, Aim.CAPTURE, attackerFirst, 10).answer())
                .isEqualTo(captured ? Answer.REACHED : Answer.FAILED);
    }

    private static boolean isCaptured(FightState state, Map<Long, Boolean> known) {
        if (state.isLost()) {
            return !state.attackerMoves();
        }
        Boolean before = known.putIfAbsent(state.key(), false);
        if (before != null) {
            return before;
        }
        boolean wins = false;
        for (long left = state.moves(); left != 0 && !wins; left &= left - 1) {
            FightState next = state.play(Long.lowestOneBit(left));
            wins = next != null && isCaptured(next, known) == state.attackerMoves();
        }
        boolean captured = state.attackerMoves() ? wins : !wins && isCaptured(state.pass(), known);
        known.put(state.key(), captured);
        return captured;
    }
}
