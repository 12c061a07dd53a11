package org.goreferee.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.goreferee.api.Games;
import org.goreferee.api.Spool;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.BatchScoreLine;
import org.goreferee.api.reply.BatchSummary;
import org.goreferee.api.reply.BatchValidateLine;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRoute;
import org.goreferee.archive.Entry;
import org.goreferee.referee.Game;
import org.goreferee.sgf.SgfFile;
import org.jspecify.annotations.Nullable;

/** Answers one entry of a batch with its lines of NDJSON. Whatever is wrong with the entry becomes a line too. */
final class BatchJob {
    /** Each slice of a collection parses the file anew, so slices grow with the file to keep that cheap. */
    private static final int BYTES_PER_GAME_OF_A_SLICE = 32 << 10;

    private static final int SMALLEST_SLICE = 16;

    /**
     * Some games of an entry, to be scored by one thread. A file of an archive may be a large collection, which should
     * neither leave the other cores idle nor hold one for long.
     */
    record Slice(Entry entry, int firstGame) {}

    /** The lines of a slice, and the slices of its entry that are still to be answered. */
    record Answer(Spool lines, BatchTally tally, List<Slice> rest) {}

    private final GameRoute route;
    private final Games games;
    private final ObjectMapper json;
    private final Supplier<Spool> spools;
    private final Submission shared;
    private final Function<byte[], Submission> lineReader;

    /** {@code shared} holds the query's options, and {@code lineReader} lays an NDJSON request over them. */
    BatchJob(
            GameRoute route,
            Games games,
            ObjectMapper json,
            Supplier<Spool> spools,
            Submission shared,
            Function<byte[], Submission> lineReader) {
        this.route = route;
        this.games = games;
        this.json = json;
        this.spools = spools;
        this.shared = shared;
        this.lineReader = lineReader;
    }

    boolean scores() {
        return route == GameRoute.BATCH_SCORE;
    }

    static byte[] bytesOf(Entry entry) {
        if (entry instanceof Entry.File file) {
            return file.bytes();
        }
        if (entry instanceof Entry.Game game) {
            return game.bytes();
        }
        return entry instanceof Entry.Request request ? request.bytes() : new byte[0];
    }

    Answer answer(Slice slice) {
        Entry entry = slice.entry();
        Answer answer = new Answer(spools.get(), new BatchTally(), new ArrayList<>());
        Integer number = entry instanceof Entry.Game game ? game.number() : null;
        attempt(entry, number, answer, () -> {
            Submission submission = submission(entry);
            if (scores()) {
                score(slice, submission, answer);
            } else {
                ValidateReply reply = games.validate(submission);
                answer.tally().count(reply);
                write(new BatchValidateLine(entry.name(), number, reply, null, null), answer);
            }
        });
        return answer;
    }

    /** A line without a reply. */
    Object line(
            @Nullable String name, @Nullable Integer game, @Nullable Problem problem, @Nullable BatchSummary summary) {
        return scores()
                ? new BatchScoreLine(name, game, null, problem, summary)
                : new BatchValidateLine(name, game, null, problem, summary);
    }

    private Submission submission(Entry entry) {
        if (entry instanceof Entry.TooLarge tooLarge) {
            throw tooLarge.limit();
        }
        if (entry instanceof Entry.Unreadable unreadable) {
            throw ProblemException.invalid("", unreadable.reason());
        }
        return entry instanceof Entry.Request
                ? lineReader.apply(bytesOf(entry))
                : new Submission(shared.request(), bytesOf(entry), shared.messages());
    }

    private void score(Slice slice, Submission submission, Answer answer) {
        Entry entry = slice.entry();
        if (submission.request().moves() != null) {
            score(entry, 1, submission, answer, () -> games.game(submission));
            return;
        }
        SgfFile file = games.file(submission);
        Integer only = submission.request().game();
        if (only != null || file.gameCount() == 0) {
            Game game = games.game(file, only == null ? 1 : only, submission);
            score(entry, only == null ? 1 : only, submission, answer, () -> game);
            return;
        }
        int length = Math.max(SMALLEST_SLICE, bytesOf(entry).length / BYTES_PER_GAME_OF_A_SLICE);
        int end = Math.min(slice.firstGame() + length, file.gameCount() + 1);
        for (int next = slice.firstGame(); next < end; next++) {
            int number = next;
            score(entry, number, submission, answer, () -> games.game(file, number, submission));
        }
        for (int first = end; slice.firstGame() == 1 && first <= file.gameCount(); first += length) {
            answer.rest().add(new Slice(entry, first));
        }
    }

    private void score(Entry entry, int numberInFile, Submission submission, Answer answer, Supplier<Game> game) {
        int number = entry instanceof Entry.Game ofCollection ? ofCollection.number() : numberInFile;
        attempt(entry, number, answer, () -> {
            ScoreReply reply = games.score(game.get(), submission);
            answer.tally().count(reply);
            write(new BatchScoreLine(entry.name(), number, reply, null, null), answer);
        });
    }

    /** A failure to write is not the entry's fault, and may have left half a line, so that one ends the batch. */
    private void attempt(Entry entry, @Nullable Integer game, Answer answer, Runnable step) {
        try {
            step.run();
        } catch (UncheckedIOException e) {
            throw e;
        } catch (RuntimeException e) {
            answer.tally().countFailure();
            write(line(entry.name(), game, ProblemException.of(e).problem(), null), answer);
        }
    }

    void writeLine(Object line, OutputStream out) throws IOException {
        json.writeValue(out, line);
        out.write('\n');
    }

    private void write(Object line, Answer answer) {
        try {
            writeLine(line, answer.lines());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ProblemException full) {
            throw new UncheckedIOException(new IOException(full));
        }
    }
}
