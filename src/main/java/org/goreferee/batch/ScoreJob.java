package org.goreferee.batch;

import java.io.IOException;
import java.util.Objects;
import java.util.function.IntFunction;
import org.goreferee.GameFile;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.archive.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Scores a batch, a line and a task a game. A file may be a large collection, which should neither leave the other
 * cores idle nor hold one for long. So it is parsed on the batch's own thread, at a thousandth of the cost of scoring it.
 */
record ScoreJob(Games games, MemoryBudget memory, BatchOptions options) implements BatchJob {

    /** The games of an entry that are to be scored, by their numbers in it. */
    private record Selection(int first, int last, IntFunction<ScoreReply> scorer) {}

    @Override
    public void take(String name, Entry entry, BatchRun run) throws IOException {
        int size = BatchJob.sizeOf(entry);
        Selection selection;
        try {
            selection = memory.holding(size, () -> select(options.submit(entry, ScoreRequest.class)));
        } catch (RuntimeException e) {
            BatchLine line = problemLine(name, BatchJob.numberOf(entry), BatchJob.problemOf(e));
            run.addQuick(name.length(), part -> part.write(line));
            return;
        }
        for (int next = selection.first(); next <= selection.last(); next++) {
            int inFile = next;
            int number = Objects.requireNonNullElse(BatchJob.numberOf(entry), inFile);
            run.addSlow(
                    size,
                    inFile == selection.last() ? size : 0,
                    part -> part.attempt(
                            name,
                            number,
                            () -> new BatchScoreLine(
                                    name, number, selection.scorer().apply(inFile), null, null)));
        }
    }

    private Selection select(Submission<ScoreRequest> submission) {
        if (submission.request().gameOfMoves() != null) {
            return new Selection(1, 1, number -> games.score(submission));
        }
        GameFile file = games.file(submission);
        WaitingFile waiting = new WaitingFile(file, () -> games.file(submission));
        IntFunction<ScoreReply> scorer = number ->
                games.reply(games.verdict(games.game(waiting.get(), number, submission), submission), submission);
        Integer only = submission.request().source().game();
        if (only == null && file.gameCount() > 0) {
            return new Selection(1, file.gameCount(), scorer);
        }
        int chosen = Objects.requireNonNullElse(only, 1);
        // Read here only to fail early: a game that is not there is a problem of the file, and its line has no number.
        games.game(file, chosen, submission);
        return new Selection(chosen, chosen, scorer);
    }

    @Override
    public BatchLine problemLine(String name, @Nullable Integer game, Problem problem) {
        return new BatchScoreLine(name, game, null, problem, null);
    }

    @Override
    public BatchLine summaryLine(BatchSummary summary) {
        return new BatchScoreLine(null, null, null, null, summary);
    }
}
