package org.goreferee.batch;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.goreferee.Game;
import org.goreferee.GameFile;
import org.goreferee.Verdict;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.archive.Entry;

/**
 * Scores a batch, a line and a task a game. A file may be a large collection, which should neither leave the other
 * cores idle nor hold one for long. So it is parsed on the batch's own thread, at a thousandth of the cost of scoring it.
 */
record ScoreJob(Games games, MemoryBudget memory, BatchOptions options, BatchRun run) implements BatchJob {

    /** The games of an entry that are to be scored, by their numbers in it. */
    private record Selection(Submission<ScoreRequest> sent, int first, int last, IntFunction<Game> game) {}

    ScoreJob {
        run.tally().report(BatchTally.Counted.DIFFERING, BatchTally.Counted.UNSETTLED);
    }

    @Override
    public void take(String name, Entry.Loaded entry) throws IOException {
        Selection selection;
        try {
            selection = memory.holding(entry.size(), () -> select(options.submit(entry, ScoreRequest.class)));
        } catch (RuntimeException e) {
            run.add(BatchLine.of(name, BatchJob.numberOf(entry), BatchJob.problemOf(e)));
            return;
        }
        int size = entry.size();
        for (int next = selection.first(); next <= selection.last(); next++) {
            int inFile = next;
            int number = Objects.requireNonNullElse(BatchJob.numberOf(entry), inFile);
            run.addScoring(size, inFile == selection.last() ? size : 0, BatchRun.attempt(name, number, () -> {
                Verdict verdict = games.verdict(selection.game().apply(inFile), selection.sent());
                ScoreReply reply = games.reply(verdict, selection.sent());
                run.tally().count(verdict);
                return new BatchScoreLine(name, number, reply, null, null);
            }));
        }
    }

    private Selection select(Submission<ScoreRequest> sent) {
        Game ofMoves = sent.request().gameOfMoves();
        if (ofMoves != null) {
            return new Selection(sent, 1, 1, number -> ofMoves);
        }
        GameFile file = games.file(sent);
        Integer only = sent.request().source().game();
        int first = Objects.requireNonNullElse(only, 1);
        // A game that is not there is a problem of the file, so it must fail here, where its line gets no number.
        games.game(file, first, sent);
        WaitingFile waiting = new WaitingFile(file, () -> games.file(sent));
        return new Selection(
                sent, first, only == null ? file.gameCount() : only, number -> games.game(waiting.get(), number, sent));
    }

    /**
     * A parsed file whose games wait for their turn. It can be five times the size of its bytes, and only running jobs
     * are charged for memory. So it gives way when the heap runs short, and is then parsed again.
     */
    private static final class WaitingFile {
        private final Supplier<GameFile> parser;
        private SoftReference<GameFile> parsed;

        WaitingFile(GameFile file, Supplier<GameFile> parser) {
            this.parser = parser;
            parsed = new SoftReference<>(file);
        }

        synchronized GameFile get() {
            GameFile file = Objects.requireNonNullElseGet(parsed.get(), parser);
            parsed = new SoftReference<>(file);
            return file;
        }
    }
}
