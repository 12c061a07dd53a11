package org.goreferee.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.goreferee.BoardSize;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Variant;
import org.goreferee.board.ChainBoard;
import org.goreferee.rules.LiveGame;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Microseconds for one whole game. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class BoardBenchmark {

    /** Stones and captures, with no rule checked. */
    @Benchmark
    public long play(Games games) {
        ChainBoard board = new ChainBoard(BoardSize.STANDARD);
        playAll(board, games.nextLine());
        return board.hash();
    }

    @Benchmark
    public long playAndTakeBack(Games games) {
        ChainBoard board = new ChainBoard(BoardSize.STANDARD);
        int start = board.mark();
        playAll(board, games.nextLine());
        board.rollBack(start);
        return board.hash();
    }

    @Benchmark
    public int judgeWithSimpleKo(Games games) {
        return violations(Variant.JAPANESE, games.nextLine());
    }

    @Benchmark
    public int judgeWithSuperko(Games games) {
        return violations(Variant.CHINESE, games.nextLine());
    }

    private static void playAll(ChainBoard board, List<Move> moves) {
        for (Move move : moves) {
            Point point = move.point();
            if (point != null) {
                board.play(board.grid().index(point), ChainBoard.stoneOf(move.color()));
            }
        }
    }

    private static int violations(Variant variant, List<Move> moves) {
        LiveGame replay = new LiveGame(BoardSize.STANDARD, variant.rules());
        int violations = 0;
        for (Move move : moves) {
            violations += replay.examine(move) == null ? 0 : 1;
            replay.play(move);
        }
        return violations;
    }
}
