package org.goreferee.api;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.RefereeException.UnreadableGame;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Include;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.Options;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.referee.Referee;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.ScoreResult;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validation;
import org.goreferee.sgf.Amendments;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;

/** Hands a submission to the referee, and makes the reply of its result. */
@Singleton
public class Games {

    private final Referee referee;
    private final Counters counters;

    Games(LimitsConfig config, WorkConfig work, Counters counters) {

        this.counters = counters;
        int helperCount = work.threadCount() - 1;
        // A large collection is validated with the help of any thread that is free. No helper ever waits in a queue.
        Executor helpers = new ThreadPoolExecutor(
                0,
                Math.max(1, helperCount),
                1,
                TimeUnit.MINUTES,
                new SynchronousQueue<>(),
                BasicThreadFactory.builder()
                        .namingPattern("referee-helper-%d")
                        .daemon(true)
                        .build(),
                new ThreadPoolExecutor.DiscardPolicy());
        referee = new Referee(new ReadLimits(config.fileNodes(), config.lineMoves()), helpers, helperCount);
    }

    public ReplayReply replay(Submission submission) {
        return ReplayReply.of(replayed(game(submission), submission), submission.request(), submission.messages());
    }

    public ScoreReply score(Submission submission) {
        return score(game(submission), submission);
    }

    /** Scores one {@linkplain #game(RecordFile, int, Submission) game} of a collection. */
    public ScoreReply score(GameRecord game, Submission submission) {
        return ScoreReply.of(scored(game, submission), submission.request(), submission.messages());
    }

    ReplayResult replayed(GameRecord game, Submission submission) {
        return counters.replayed(
                readable(submission, () -> referee.replay(game, Options.replay(submission.request()))));
    }

    ScoreResult scored(GameRecord game, Submission submission) {
        GameRequest request = submission.request();
        return counters.scored(
                readable(submission, () -> referee.score(game, Options.replay(request), Options.score(request))));
    }

    public ValidateReply validate(Submission submission) {
        return validate(file(submission), submission);
    }

    /** Validates the {@linkplain #file file} of a submission. */
    public ValidateReply validate(RecordFile file, Submission submission) {
        GameRequest request = submission.request();
        ValidateOptions options = Options.validate(request);
        Validation validation = referee.validate(file, options);
        counters.validated(validation.games().size(), validation.diagnostics());
        Integer only = request.game();
        SgfText sgf = null;
        if (request.includes(Include.SGF)) {
            sgf = only == null || file.gameCount() == 0
                    ? SgfWriter.write(file)
                    : SgfWriter.write(file.game(GameChoice.mainLine(only)), Amendments.NONE);
        }
        return ValidateReply.of(validation, sgf, request.includes(Include.INFO), submission.messages());
    }

    public GameRecord game(Submission submission) {
        GameRequest request = submission.request();
        if (request.moves() != null) {
            return referee.game(Options.moveList(request, request.moves()), Options.replay(request));
        }
        return game(file(submission), Objects.requireNonNullElse(request.game(), 1), submission);
    }

    public GameRecord game(RecordFile file, int number, Submission submission) {
        GameRequest request = submission.request();
        GameChoice choice = new GameChoice(
                number,
                Objects.requireNonNullElse(request.path(), List.of()),
                request.handicap(),
                request.needsAnnotations());
        return readable(submission, () -> referee.game(file, choice));
    }

    public RecordFile file(Submission submission) {
        GameRequest request = submission.request();
        byte[] bytes = submission.bytes();
        if (bytes != null) {
            Options.requireFitForSgf(request);
            return referee.read(bytes, Options.encoding(request));
        }
        if (request.sgf() == null) {
            throw ProblemException.invalid(
                    "/sgf", "The request holds no game. Send sgf, or to replay or score a move list, moves.");
        }
        Options.requireFitForSgf(request);
        return referee.read(request.sgf());
    }

    /** Words an unreadable game's problem in the language of the request. */
    private static <T> T readable(Submission submission, Supplier<T> job) {
        try {
            return job.get();
        } catch (UnreadableGame e) {
            throw unreadable(e.diagnostic(), submission);
        }
    }

    private static ProblemException unreadable(Diagnostic cause, Submission submission) {
        String detail = submission.messages().diagnostic(cause.code().id(), cause.arguments());
        byte[] bytes = submission.bytes();
        if (bytes != null && bytes.length > 0 && bytes[0] == '{') {
            detail += " To send a JSON request, set Content-Type: application/json.";
        }
        Place place = requireNonNull(cause.place());
        return ProblemException.of(ProblemCode.INVALID_SGF, detail).at(place.line(), place.column());
    }
}
