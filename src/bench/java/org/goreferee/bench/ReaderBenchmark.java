package org.goreferee.bench;

import java.util.concurrent.TimeUnit;
import org.goreferee.BoardSize;
import org.goreferee.Validation;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validator;
import org.goreferee.rules.Fingerprint;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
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
public class ReaderBenchmark {

    /** The charset and the syntax. */
    @Benchmark
    public SgfFile parse(Games games) {
        return SgfFile.read(games.nextFile(), null, ReadLimits.DEFAULT);
    }

    /** Parsing, then every property checked and the main line as moves. */
    @Benchmark
    public GameRecord read(Games games) {
        return parse(games).game(GameChoice.mainLine(1));
    }

    /** Reading, then legality and the fingerprint. */
    @Benchmark
    public Validation validate(Games games) {
        return new Validator(parse(games), ValidateOptions.NONE, ReadLimits.DEFAULT).validate(Runnable::run, 0);
    }

    @Benchmark
    public String fingerprint(Games games) {
        return Fingerprint.of(BoardSize.STANDARD, games.nextLine());
    }

    @Benchmark
    public SgfText readAndWrite(Games games) {
        return SgfWriter.write(parse(games));
    }
}
