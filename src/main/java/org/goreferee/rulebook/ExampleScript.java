package org.goreferee.rulebook;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Prisoners;
import org.goreferee.board.ChainBoard;
import org.goreferee.rules.Handicap;

/**
 * An example as written down: a start, moves in turn, and what to point out. It never holds the resulting position,
 * which only the referee may work out.
 *
 * @param prisoners what was captured before the start
 * @param alreadyShown how many of the moves an earlier diagram has numbered
 * @param letters the points that are called a, b and so on
 */
record ExampleScript(
        Position start,
        Prisoners prisoners,
        Color first,
        List<Point> moves,
        int alreadyShown,
        List<Point> letters,
        List<Point> marked) {

    static ExampleScript from(Color first, String rows) {
        return from(first, Position.parse(rows.lines().toList()));
    }

    static ExampleScript emptyBoard(int side) {
        return from(Color.BLACK, new ChainBoard(BoardSize.square(side)).position());
    }

    static ExampleScript handicap(int side, int stones) {
        ChainBoard board = new ChainBoard(BoardSize.square(side));
        Handicap.fixedPoints(board.size(), stones)
                .forEach(point -> board.set(board.grid().index(point), ChainBoard.BLACK));
        return from(Color.WHITE, board.position());
    }

    private static ExampleScript from(Color first, Position start) {
        return new ExampleScript(start, new Prisoners(0, 0), first, List.of(), 0, List.of(), List.of());
    }

    /** The next diagram of a sequence: the numbers go on, and the earlier signs are gone. */
    ExampleScript then(String... points) {
        List<Point> all = Stream.concat(moves.stream(), parse(points).stream()).toList();
        return new ExampleScript(start, prisoners, first, all, moves.size(), List.of(), List.of());
    }

    ExampleScript withLetters(String... points) {
        return new ExampleScript(start, prisoners, first, moves, alreadyShown, parse(points), marked);
    }

    ExampleScript withPrisoners(int takenByBlack, int takenByWhite) {
        return new ExampleScript(
                start, new Prisoners(takenByBlack, takenByWhite), first, moves, alreadyShown, letters, marked);
    }

    /** Marks the whole chain of each of these stones. */
    ExampleScript withTriangles(String... stones) {
        return new ExampleScript(start, prisoners, first, moves, alreadyShown, letters, parse(stones));
    }

    private List<Point> parse(String... points) {
        return Stream.of(points)
                .map(text -> Objects.requireNonNull(Coordinates.GTP.parse(text, start.size()), text))
                .toList();
    }
}
