package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.board.Point;

/** The fast way through quiet moves must change nothing, and must stop at every move that there is something to say about. */
class QuietMovesTest {
    private static final int MOVES = 150;

    @Property(tries = 400, seed = "23")
    void goTheSameWayAsMovesPlayedOneByOne(
            @ForAll @IntRange(min = 2, max = 7) int width,
            @ForAll @IntRange(min = 2, max = 4) int height,
            @ForAll Variant variant,
            @ForAll long seed) {
        BoardSize size = new BoardSize(width, height);
        List<Step> moves = mostlyLegalGame(size, variant.rules(), new Random(seed));
        char[] packed = PackedMoves.of(moves);
        GameState fast = new GameState(size, variant.rules());
        GameState plain = new GameState(size, variant.rules());
        for (int next = 0; next < MOVES; next++) {
            Move move = (Move) moves.get(next);
            assertThat(fast.examine(move)).isEqualTo(plain.examine(move));
            assertThat(fast.play(move)).isEqualTo(plain.play(move));
            assertThat(fast.longCycle()).isEqualTo(plain.longCycle());
            for (int end = fast.playQuietMoves(packed, next + 1, MOVES); next + 1 < end; next++) {
                playUnremarkable((Move) moves.get(next + 1), plain);
            }
            assertThat(fast.position()).isEqualTo(plain.position());
            assertThat(fast.lastMove()).isEqualTo(plain.lastMove());
            assertThat(fast.moveNumber()).isEqualTo(plain.moveNumber());
            assertThat(fast.koPoint()).isEqualTo(plain.koPoint());
            assertThat(fast.status()).isEqualTo(plain.status());
        }
    }

    @Example
    void runUntilTheFirstCapture() {
        GameState replay = new GameState(BoardSize.square(5), Variant.JAPANESE.rules());
        replay.play(Move.stone(Color.BLACK, Point.of(1, 0)));
        List<Step> moves = List.of(
                Move.stone(Color.WHITE, Point.of(0, 0)),
                Move.stone(Color.BLACK, Point.of(3, 3)),
                Move.stone(Color.WHITE, Point.of(4, 4)),
                Move.stone(Color.BLACK, Point.of(0, 1)));

        assertThat(replay.playQuietMoves(PackedMoves.of(moves), 0, moves.size()))
                .isEqualTo(3);
    }

    private static void playUnremarkable(Move move, GameState replay) {
        assertThat(replay.examine(move)).isNull();
        replay.play(move);
        assertThat(replay.lastCapture()).isNull();
        assertThat(replay.longCycle()).isNull();
    }

    private static List<Step> mostlyLegalGame(BoardSize size, Rules rules, Random random) {
        GameState replay = new GameState(size, rules);
        List<Step> moves = new ArrayList<>();
        while (moves.size() < MOVES) {
            List<Point> legal = replay.legalMoves();
            Color color = random.nextInt(30) == 0 ? replay.toPlay().opponent() : replay.toPlay();
            Point point = legal.isEmpty() || random.nextInt(8) == 0
                    ? Point.of(random.nextInt(size.width() + 1), random.nextInt(-1, size.height() + 1))
                    : legal.get(random.nextInt(legal.size()));
            Move move = new Move(color, random.nextInt(20) == 0 ? null : point);
            replay.play(move);
            moves.add(move);
        }
        return moves;
    }
}
