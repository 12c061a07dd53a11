package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.junit.jupiter.api.Test;

class SignatureTest {
    /** Move n is the n-th point in reading order. */
    private static List<Move> game(int moves, UnaryOperator<Point> turn) {
        return IntStream.range(0, moves)
                .mapToObj(index -> Move.stone(Color.values()[index % 2], turn.apply(Point.of(index % 19, index / 19))))
                .toList();
    }

    private static String signature(List<Move> moves) {
        return Signature.of(BoardSize.STANDARD, moves);
    }

    /** Users store signatures, so this value never changes. */
    @Test
    void aGameThatWasCutShortOrTurnedKeepsItsSignature() {
        String expected = "v1:abbccdlbmcnd";
        assertThat(signature(game(71, point -> point))).isEqualTo(expected);
        assertThat(signature(game(200, point -> Point.of(18 - point.row(), point.column()))))
                .isEqualTo(expected);
        assertThat(signature(game(70, point -> point))).isNull();
    }

    @Test
    void aPassHasNoPoint() {
        List<Move> moves = new ArrayList<>(game(71, point -> point));
        moves.set(70, Move.pass(Color.BLACK));
        assertThat(signature(moves)).isEqualTo("v1:abbccdlbmc--");
    }
}
