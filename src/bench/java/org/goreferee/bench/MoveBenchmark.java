package org.goreferee.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.GameState;
import org.goreferee.Move;
import org.goreferee.Referee;
import org.goreferee.Replay;
import org.goreferee.Variant;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Nanoseconds for one move on the public {@link GameState}, as a server would play it. The moves are those of a folder's
 * even 19x19 games, one game after another. Starting each game is part of the time.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class MoveBenchmark {

    @Param("")
    public String folder;

    /** The simple ko rule, and superko. */
    @Param({"JAPANESE", "CHINESE"})
    public Variant variant;

    private final List<List<Move>> games = new ArrayList<>();
    private int started;
    private GameState state;
    private Iterator<Move> moves = Collections.emptyIterator();

    @Setup
    public void load() throws IOException {
        Referee referee = Referee.create();
        try (Stream<Path> paths = Files.walk(Path.of(folder))) {
            for (Path path : paths.filter(path -> path.toString().endsWith(".sgf"))
                    .sorted()
                    .toList()) {
                referee.read(path).games().forEach(game -> keepIfLegal(referee.replay(game)));
            }
        }
        if (games.isEmpty()) {
            throw new IllegalArgumentException("There is no legal, even 19x19 game under " + folder);
        }
    }

    @Benchmark
    public Move.Result play() {
        if (!moves.hasNext()) {
            state = GameState.start(variant, BoardSize.STANDARD);
            moves = games.get(started++ % games.size()).iterator();
        }
        return state.play(moves.next());
    }

    /** A refused move changes nothing, so it would be timed as a cheap one. */
    private void keepIfLegal(Replay replay) {
        List<Move> line = replay.moves().stream().map(Replay.PlayedMove::move).toList();
        GameState trial = GameState.start(variant, BoardSize.STANDARD);
        boolean isEven = !line.isEmpty() && replay.game().steps().stream().allMatch(Move.class::isInstance);
        if (isEven
                && replay.settings().size().equals(BoardSize.STANDARD)
                && line.stream().allMatch(move -> trial.play(move) instanceof Move.Played)) {
            games.add(line);
        }
    }
}
