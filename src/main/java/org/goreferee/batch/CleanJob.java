package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.goreferee.FileScan;
import org.goreferee.GameFile.Cleaning;
import org.goreferee.GameFile.Format;
import org.goreferee.Language;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.Sgf;
import org.goreferee.api.Games;
import org.goreferee.api.Spool;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.CleanRequest;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.Modified;
import org.goreferee.batch.BatchCleanLine.Action;
import org.jspecify.annotations.Nullable;

/** Writes every file of a batch anew, mended where that helps. Whatever it changes, it also keeps as it was. */
public final class CleanJob implements BatchJob, AutoCloseable {

    public static final String REPORT = "go-referee-report.ndjson";
    public static final String ORIGINALS = "go-referee-originals.zip";

    /** A larger file that is only copied does not wait for its turn in memory. */
    private static final int MAX_QUEUED_COPY_BYTES = 256 << 10;

    /** A loaded entry, with its own path and the one that it takes if it is written as SGF. */
    private record Placed(String name, Entry.Loaded entry, Modified modified, String path, String sgfPath) {}

    private final Games games;
    private final BatchOptions options;
    private final OutputPaths paths;
    private final Destination destination;
    private final Spool report;
    private final Spool originalsZip;
    private final ZipDestination originals;
    private @Nullable String lastCopied;

    CleanJob(Games games, BatchOptions options, OutputPaths paths, Destination destination, BatchSpools spools)
            throws IOException {
        this.games = games;
        this.options = options;
        this.paths = paths;
        this.destination = destination;
        report = spools.open();
        originalsZip = spools.open();
        originals = new ZipDestination(originalsZip);
        for (String reserved : List.of(REPORT, ORIGINALS, Destination.INCOMPLETE, Destination.UNFINISHED_FILE)) {
            paths.claim(reserved);
        }
    }

    OutputStream report() {
        return report;
    }

    /** Adds the originals and the report, once the last line has been written. */
    void finish() throws IOException {
        if (!originals.isEmpty()) {
            originals.finish();
            destination.write(ORIGINALS, Modified.UNKNOWN, originalsZip::copyTo);
        }
        destination.write(REPORT, Modified.UNKNOWN, report::copyTo);
        destination.finish();
    }

    @Override
    public void close() {
        originals.close();
    }

    @Override
    public void take(String name, Entry entry, BatchRun run) throws IOException {
        ZipDestination.requireRoom();
        if (entry instanceof Entry.Loaded loaded) {
            Placed placed = place(name, loaded);
            run.addQuick(BatchJob.sizeOf(entry), part -> clean(placed, part));
        } else {
            Problem problem = BatchOptions.problemOf(entry).problem();
            run.addQuick(name.length(), part -> part.write(problemLine(name, null, problem)));
        }
    }

    @Override
    public void takeContent(String name, Modified modified, InputStream content, BatchRun run) throws IOException {
        ZipDestination.requireRoom();
        byte[] head = content.readNBytes(MAX_QUEUED_COPY_BYTES);
        String path = paths.claim(name);
        lastCopied = name;
        if (head.length < MAX_QUEUED_COPY_BYTES) {
            run.addQuick(name.length() + head.length, part -> {
                part.add(() -> destination.write(path, modified, out -> out.write(head)));
                part.write(new BatchCleanLine(name, null, Action.COPIED, path, null, null, null));
            });
            return;
        }
        run.deliverAll();
        List<Exception> failures = new ArrayList<>();
        destination.write(path, modified, out -> {
            out.write(head);
            try {
                content.transferTo(out);
            } catch (DamagedArchiveException | LimitExceeded e) {
                failures.add(e);
            }
        });
        BatchLine line = new BatchCleanLine(
                name, null, failures.isEmpty() ? Action.COPIED : Action.COPIED_IN_PART, path, null, null, null);
        run.addQuick(name.length(), part -> part.write(line));
        if (!failures.isEmpty()) {
            throw ExceptionUtils.asRuntimeException(failures.get(0));
        }
    }

    @Override
    public void skip(String name, BatchRun run) throws IOException {
        if (!name.equals(lastCopied)) {
            BatchLine line = new BatchCleanLine(name, null, Action.LEFT_OUT, null, null, null, null);
            run.addQuick(name.length(), part -> part.write(line));
        }
        lastCopied = null;
    }

    private Placed place(String name, Entry.Loaded entry) throws IOException {
        if (entry instanceof Entry.RequestLine) {
            return new Placed(name, entry, Modified.UNKNOWN, paths.claim(name + ".json"), paths.claim(name + ".sgf"));
        }
        Modified modified = entry instanceof Entry.File file ? file.modified() : Modified.UNKNOWN;
        String path = paths.claim(entry instanceof Entry.File ? name : name + ".sgf");
        boolean keepsPath = path.toLowerCase(Locale.ROOT).endsWith(".sgf")
                || FileScan.gameFormat(entry.bytes()).orElse(Format.SGF) == Format.SGF;
        return new Placed(name, entry, modified, path, keepsPath ? path : paths.claimAsSgf(name));
    }

    /** Runs on a worker. */
    private void clean(Placed file, BatchPart part) throws IOException {
        Integer number = BatchJob.numberOf(file.entry());
        Destination.Content original = out -> out.write(file.entry().bytes());
        Cleaning cleaning;
        Language language;
        try {
            Submission<CleanRequest> sent = options.submit(file.entry(), CleanRequest.class);
            language = sent.language();
            cleaning = games.clean(games.file(sent), sent);
        } catch (RuntimeException e) {
            Problem problem = BatchJob.problemOf(e);
            part.add(() -> destination.write(file.path(), file.modified(), original));
            part.write(new BatchCleanLine(file.name(), number, Action.COPIED, file.path(), null, problem, null));
            return;
        }
        Action action = Action.valueOf(cleaning.action().name());
        String path = action == Action.CONVERTED ? file.sgfPath() : file.path();
        Sgf text = cleaning.sgf();
        if (text == null) {
            part.add(() -> destination.write(path, file.modified(), original));
        } else {
            part.add(() -> destination.write(path, file.modified(), text::writeTo));
            part.add(() -> originals.write(file.path(), file.modified(), original));
        }
        part.write(new BatchCleanLine(
                file.name(),
                number,
                action,
                path,
                ValidateReply.of(cleaning.validation(), null, false, language),
                null,
                null));
    }

    @Override
    public BatchLine problemLine(String name, @Nullable Integer game, Problem problem) {
        return new BatchCleanLine(name, game, null, null, null, problem, null);
    }

    @Override
    public BatchLine summaryLine(BatchSummary summary) {
        return new BatchCleanLine(null, null, null, null, null, null, summary);
    }
}
