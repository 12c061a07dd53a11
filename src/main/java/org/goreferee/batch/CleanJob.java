package org.goreferee.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.goreferee.FileScan;
import org.goreferee.GameFile.Cleaning;
import org.goreferee.GameFile.Format;
import org.goreferee.api.Games;
import org.goreferee.api.Spool;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.CleanFields;
import org.goreferee.api.request.CleanRequest;
import org.goreferee.archive.Entry;
import org.goreferee.archive.Modified;
import org.goreferee.batch.BatchCleanLine.Action;
import org.goreferee.batch.BatchCleanLine.Duplicate;
import org.goreferee.batch.BatchTally.Counted;
import org.goreferee.batch.WorkWindow.Delivery;
import org.jspecify.annotations.Nullable;

/** Writes every file of a batch anew, mended where that helps. Whatever it changes, it also keeps as it was. */
public final class CleanJob implements BatchJob {

    public static final String REPORT = "go-referee-report.ndjson";
    public static final String ORIGINALS = "go-referee-originals.zip";

    /** A larger file that is only copied does not wait for its turn in memory. */
    private static final int MAX_QUEUED_COPY_BYTES = 256 << 10;

    /** Where the files go, and where those that change go as they were. */
    record Output(OutputPaths paths, Destination cleaned, Destination originals, BatchSpools waiting) {}

    /** A loaded entry, with its own path and the one that it takes if it is written as SGF. */
    private record Placed(
            Entry.Loaded entry, Modified modified, String path, String sgfPath, List<Duplicate> duplicates) {}

    private final Games games;
    private final BatchOptions options;
    private final BatchRun run;
    private final Output output;
    private final Map<Integer, List<Duplicate>> duplicates;
    private final CleanFields asked;
    private int loadedFiles;
    private @Nullable String lastCopied;

    /** @param duplicates as {@link DuplicateSurvey} gives them */
    CleanJob(Games games, BatchOptions options, BatchRun run, Output output, Map<Integer, List<Duplicate>> duplicates)
            throws IOException {
        this.games = games;
        this.options = options;
        this.run = run;
        this.output = output;
        this.duplicates = duplicates;
        asked = ((CleanRequest) options.shared().request()).cleaning();
        run.tally().report(Counted.VALID, Counted.REPAIRED, Counted.CONVERTED);
        if (asked.dropsDuplicates()) {
            run.tally().report(Counted.DUPLICATES);
        }
        if (asked.addsResults()) {
            run.tally().report(Counted.ADDED_RESULTS);
        }
        for (String reserved : List.of(REPORT, ORIGINALS, Destination.INCOMPLETE, Destination.UNFINISHED_FILE)) {
            output.paths().claim(reserved);
        }
    }

    @Override
    public void take(String name, Entry.Loaded entry) throws IOException {
        HeldMemory.requireRoom();
        Placed placed = place(entry, duplicates.getOrDefault(loadedFiles++, List.of()));
        if (asked.addsResults()) {
            run.addScoring(entry.size(), entry.size(), deliveries -> clean(placed, deliveries));
        } else {
            run.addQuick(entry.size(), deliveries -> clean(placed, deliveries));
        }
    }

    @Override
    public void takeContent(String name, Modified modified, InputStream content) throws IOException {
        HeldMemory.requireRoom();
        byte[] head = content.readNBytes(MAX_QUEUED_COPY_BYTES);
        String path = output.paths().claim(name);
        lastCopied = name;
        if (head.length < MAX_QUEUED_COPY_BYTES) {
            run.addQuick(name.length() + head.length, deliveries -> {
                deliveries.add(() -> output.cleaned().write(path, modified, out -> out.write(head)));
                return new BatchCleanLine(name, null, Action.COPIED, path, null);
            });
            return;
        }
        run.deliverAll();
        Action action = Action.COPIED_IN_PART;
        try {
            output.cleaned().write(path, modified, out -> {
                out.write(head);
                content.transferTo(out);
            });
            action = Action.COPIED;
        } finally {
            run.add(new BatchCleanLine(name, null, action, path, null));
        }
    }

    @Override
    public void skip(String name) throws IOException {
        if (!name.equals(lastCopied)) {
            run.add(new BatchCleanLine(name, null, Action.LEFT_OUT, null, null));
        }
        lastCopied = null;
    }

    private Placed place(Entry.Loaded entry, List<Duplicate> leftOut) throws IOException {
        OutputPaths paths = output.paths();
        String name = entry.name();
        if (entry instanceof Entry.RequestLine) {
            return new Placed(
                    entry, Modified.UNKNOWN, paths.claim(name + ".json"), paths.claim(name + ".sgf"), leftOut);
        }
        Modified modified = entry instanceof Entry.File file ? file.modified() : Modified.UNKNOWN;
        String path = paths.claim(entry instanceof Entry.File ? name : name + ".sgf");
        boolean keepsPath = path.toLowerCase(Locale.ROOT).endsWith(".sgf")
                || FileScan.gameFormat(entry.bytes()).orElse(Format.SGF) == Format.SGF;
        return new Placed(entry, modified, path, keepsPath ? path : paths.claimAsSgf(name), leftOut);
    }

    /** Runs on a worker. */
    private BatchLine clean(Placed file, List<Delivery> deliveries) throws IOException {
        Entry.Loaded entry = file.entry();
        Submission<CleanRequest> sent;
        Cleaning cleaning;
        try {
            sent = options.submit(entry, CleanRequest.class);
            Set<Integer> leftOut =
                    file.duplicates().stream().map(Duplicate::game).collect(Collectors.toSet());
            cleaning = games.clean(games.file(sent), leftOut, sent);
        } catch (RuntimeException e) {
            deliveries.add(copy(file, output.cleaned()));
            return new BatchCleanLine(
                    entry.name(), BatchJob.numberOf(entry), Action.COPIED, file.path(), BatchJob.problemOf(e));
        }
        Action action = Action.valueOf(cleaning.action().name());
        String path = action == Action.CONVERTED ? file.sgfPath() : file.path();
        deliveries.add(copy(
                file, cleaning.sgf() == null && action != Action.LEFT_OUT ? output.cleaned() : output.originals()));
        if (cleaning.sgf() != null) {
            Spool text = output.waiting().open(2L * entry.size());
            cleaning.sgf().writeTo(text);
            deliveries.add(() -> output.cleaned()
                    .write(path, file.modified(), out -> output.waiting().emptyInto(text, out)));
        }
        count(cleaning, file.duplicates().size());
        return new BatchCleanLine(
                entry.name(),
                BatchJob.numberOf(entry),
                action,
                action == Action.LEFT_OUT ? null : path,
                ValidateReply.of(cleaning.validation(), null, false, sent.language()),
                null,
                file.duplicates(),
                cleaning.addedResults().entrySet().stream()
                        .map(added -> new BatchCleanLine.AddedResult(
                                added.getKey(), added.getValue().toString()))
                        .toList());
    }

    private static Delivery copy(Placed file, Destination destination) {
        return () -> destination.write(
                file.path(), file.modified(), out -> out.write(file.entry().bytes()));
    }

    private void count(Cleaning cleaning, int leftOut) {
        BatchTally tally = run.tally();
        tally.count(cleaning.validation());
        tally.add(Counted.REPAIRED, cleaning.action() == Cleaning.Action.REPAIRED ? 1 : 0);
        tally.add(Counted.CONVERTED, cleaning.action() == Cleaning.Action.CONVERTED ? 1 : 0);
        tally.add(Counted.DUPLICATES, leftOut);
        tally.add(Counted.ADDED_RESULTS, cleaning.addedResults().size());
    }
}
