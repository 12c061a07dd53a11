package org.goreferee.batch;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Spools;
import org.goreferee.api.Submission;
import org.goreferee.api.WorkConfig;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.RequestReader;
import org.goreferee.archive.Archive;
import org.goreferee.archive.ArchiveLimits;
import org.jspecify.annotations.Nullable;

/**
 * The way into a batch. It runs on the calling thread, which alone reads the input and writes the output, and judges its
 * games on an executor. To stop it, interrupt that thread: its tasks are then cancelled.
 */
@Singleton
public final class Batches {

    private final Games games;
    private final RequestReader reader;
    private final ObjectMapper json;
    private final Spools spools;
    private final MemoryBudget memory;
    private final ArchiveLimits limits;
    private final int threads;

    Batches(Games games, ObjectMapper json, Spools spools, MemoryBudget memory, LimitsConfig limits, WorkConfig work) {
        this.games = games;
        reader = games.reader();
        this.json = json;
        this.spools = spools;
        this.memory = memory;
        this.limits = new ArchiveLimits(
                Math.toIntExact(limits.fileBytes().asLongValue()),
                limits.fileNodes(),
                limits.batchUnpackedBytes().asLongValue(),
                limits.batchFiles());
        threads = work.threadCount();
    }

    /** Refuses at once the options that could fit no entry. */
    public BatchOptions options(GameRoute<?> route, Map<String, List<String>> query, @Nullable String acceptLanguage) {
        GameRequest shared = reader.fromQuery(route, query);
        return new BatchOptions(
                route,
                submission(shared, acceptLanguage),
                line -> submission(reader.fromLine(route, query, line), acceptLanguage));
    }

    public ArchiveLimits limits() {
        return limits;
    }

    /** Answers an upload: with NDJSON, or for a cleaning with a zip. */
    public void answer(BatchOptions options, SeekableByteChannel upload, Executor executor, OutputStream out)
            throws IOException {
        BatchInput input = BatchInput.ofUpload(new Archive(upload, limits));
        if (options.route() != GameRoute.BATCH_CLEAN) {
            judge(options, List.of(input), executor, new BatchOutput(this::writeJson, out));
            return;
        }
        try (ZipDestination zip = new ZipDestination(out)) {
            clean(options, input, executor, zip, List.of());
        }
    }

    /** Validates or scores several inputs as one batch. */
    public BatchSummary judge(BatchOptions options, List<BatchInput> inputs, Executor executor, BatchOutput output)
            throws IOException {
        BatchJob job = options.route() == GameRoute.BATCH_SCORE
                ? new ScoreJob(games, memory, options)
                : new ValidateJob(games, options);
        return run(job, options.route(), inputs, executor, List.of(output));
    }

    /** Cleans an input. Its lines go into a report beside the files, and to any further outputs. */
    public BatchSummary clean(
            BatchOptions options,
            BatchInput input,
            Executor executor,
            Destination destination,
            List<BatchOutput> further)
            throws IOException {
        try (BatchSpools kept = new BatchSpools(spools);
                CleanJob job =
                        new CleanJob(games, options, new OutputPaths(input.entries(), limits), destination, kept)) {
            List<BatchOutput> outputs = new ArrayList<>(further);
            outputs.add(new BatchOutput(this::writeJson, job.report()));
            BatchSummary summary = run(job, options.route(), List.of(input), executor, outputs);
            job.finish();
            return summary;
        }
    }

    /** The {@link LineFormat} of NDJSON. */
    public void writeJson(BatchLine line, OutputStream out) throws IOException {
        json.writeValue(out, line);
        out.write('\n');
    }

    private BatchSummary run(
            BatchJob job, GameRoute<?> route, List<BatchInput> inputs, Executor executor, List<BatchOutput> outputs)
            throws IOException {
        try (BatchSpools waiting = new BatchSpools(spools);
                WorkWindow window = new WorkWindow(executor, threads, outputs.get(0).stream())) {
            BatchRun.Resources resources = new BatchRun.Resources(window, waiting, memory);
            return new BatchRun(job, new BatchTally(route), resources, outputs).run(inputs);
        }
    }

    private Submission<?> submission(GameRequest request, @Nullable String acceptLanguage) {
        return new Submission<>(request, null, games.language(request.wording().lang(), acceptLanguage));
    }
}
