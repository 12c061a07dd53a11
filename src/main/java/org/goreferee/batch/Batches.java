package org.goreferee.batch;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.CleanRequest;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.archive.Archive;
import org.goreferee.archive.ArchiveLimits;
import org.goreferee.archive.BatchRefusedException;
import org.goreferee.archive.Modified;
import org.jspecify.annotations.Nullable;

/**
 * The way into a batch. It runs on the calling thread, which alone reads the input and writes the output, and judges its
 * games on an executor. To stop it, interrupt that thread: its tasks are then cancelled.
 */
@Singleton
public final class Batches {

    private final Games games;
    private final Spools spools;
    private final MemoryBudget memory;
    private final ArchiveLimits limits;
    private final int threads;

    public Batches(Games games, Spools spools, MemoryBudget memory, Settings settings) {
        this.games = games;
        this.spools = spools;
        this.memory = memory;
        Settings.Limits set = settings.limits();
        limits = new ArchiveLimits(set.fileBytes(), set.fileNodes(), set.batchUnpackedBytes(), set.batchFiles());
        threads = settings.work().threads();
    }

    /** The options of a route. Those that could fit no entry are refused at once. */
    public <R extends GameRequest> BatchOptions options(
            GameRoute<R> route, Map<String, List<String>> query, @Nullable String acceptLanguage) {
        return options(route, games.reader().fromQuery(route, query), acceptLanguage);
    }

    /** The options of a request that is bound already. */
    public <R extends GameRequest> BatchOptions options(GameRoute<R> route, R shared, @Nullable String acceptLanguage) {
        Function<R, Submission<?>> submit = request ->
                new Submission<>(request, null, games.language(request.wording().lang(), acceptLanguage));
        return new BatchOptions(
                submit.apply(shared), line -> submit.apply(games.reader().fromLine(route, shared, line)));
    }

    public ArchiveLimits limits() {
        return limits;
    }

    /** Answers an upload: with NDJSON, or for a cleaning with a zip. */
    public void answer(BatchOptions options, SeekableByteChannel upload, Executor executor, OutputStream out)
            throws IOException {
        BatchInput input = new BatchInput("", "", new Archive(upload, limits));
        if (options.shared().request() instanceof CleanRequest) {
            try (HeldMemory held = new HeldMemory()) {
                clean(options, input, executor, new ZipDestination(out, held), List.of());
            }
        } else {
            judge(options, List.of(input), executor, new BatchOutput(this::writeJson, out));
        }
    }

    /** Validates or scores several inputs as one batch. */
    public BatchSummary judge(BatchOptions options, List<BatchInput> inputs, Executor executor, BatchOutput output)
            throws IOException {
        try (BatchSpools waiting = new BatchSpools(spools);
                WorkWindow window = new WorkWindow(executor, threads, output.stream())) {
            BatchRun run = new BatchRun(window, waiting, memory, List.of(output));
            boolean scores = options.shared().request() instanceof ScoreRequest;
            return run.run(
                    scores ? new ScoreJob(games, memory, options, run) : new ValidateJob(games, options, run), inputs);
        }
    }

    /** Cleans an input. Its lines go into a report beside the files, and to any further outputs. */
    public BatchSummary clean(
            BatchOptions options,
            BatchInput input,
            Executor executor,
            Destination destination,
            List<BatchOutput> further)
            throws IOException {
        try (BatchSpools waiting = new BatchSpools(spools);
                HeldMemory held = new HeldMemory()) {
            Spool report = waiting.open();
            Spool originalsZip = waiting.open();
            ZipDestination originals = new ZipDestination(originalsZip, held);
            CleanJob.Output output =
                    new CleanJob.Output(new OutputPaths(input.entries(), limits), destination, originals, waiting);
            List<BatchOutput> outputs = new ArrayList<>(further);
            outputs.add(new BatchOutput(this::writeJson, report));
            BatchSummary summary;
            try (WorkWindow window = new WorkWindow(executor, threads, outputs.get(0).stream())) {
                BatchRun run = new BatchRun(window, waiting, memory, outputs);
                summary =
                        run.run(new CleanJob(games, options, run, output, duplicates(options, input)), List.of(input));
            }
            if (!originals.isEmpty()) {
                originals.finish();
                destination.write(CleanJob.ORIGINALS, Modified.UNKNOWN, originalsZip::copyTo);
            }
            destination.write(CleanJob.REPORT, Modified.UNKNOWN, report::copyTo);
            destination.finish();
            return summary;
        }
    }

    /** The {@link BatchOutput.LineFormat} of NDJSON. */
    public void writeJson(BatchLine line, OutputStream out) throws IOException {
        games.json().writeValue(out, line);
        out.write('\n');
    }

    private Map<Integer, List<BatchCleanLine.Duplicate>> duplicates(BatchOptions options, BatchInput input)
            throws IOException {
        if (!(options.shared().request() instanceof CleanRequest request
                && request.cleaning().dropsDuplicates())) {
            return Map.of();
        }
        try {
            return DuplicateSurvey.of(
                    input.entries(), entry -> games.file(options.submit(entry, CleanRequest.class)), memory);
        } catch (BatchRefusedException e) {
            throw ProblemException.invalid("", String.valueOf(e.getMessage()));
        }
    }
}
