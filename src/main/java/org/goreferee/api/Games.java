package org.goreferee.api;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Include;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.Options;
import org.goreferee.diagnostic.Diagnostic;
import org.goreferee.referee.Game;
import org.goreferee.referee.Ruling;
import org.goreferee.referee.UnreadableGameException;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validation;
import org.goreferee.referee.Validator;
import org.goreferee.sgf.Amendments;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfLimits;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;

/** Hands a submission to the referee, and makes the reply of its result. */
@Singleton
public class Games {

    private final SgfLimits limits;
    private final Counters counters;
    private final int helperCount;
    private final Executor helpers;

    Games(LimitsConfig config, WorkConfig work, Counters counters) {
        this.limits = new SgfLimits(config.fileNodes(), config.lineMoves());
        this.counters = counters;
        helperCount = work.threadCount() - 1;
        // A large collection is validated with the help of any thread that is free. No helper ever waits in a queue.
        helpers = new ThreadPoolExecutor(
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
    }

    public ReplayReply replay(Submission submission) {
        return ReplayReply.of(replayed(submission), submission.request(), submission.messages());
    }

    public ScoreReply score(Submission submission) {
        return score(game(submission), submission);
    }

    /** Scores one {@linkplain #game(SgfFile, int, Submission) game} of a collection. */
    public ScoreReply score(Game game, Submission submission) {
        return ScoreReply.of(scored(game, submission), submission.request(), submission.messages());
    }

    Ruling replayed(Submission submission) {
        return counters.replayed(Ruling.replay(game(submission)));
    }

    Ruling scored(Game game, Submission submission) {
        return counters.scored(Ruling.score(game, Options.score(submission.request())));
    }

    public ValidateReply validate(Submission submission) {
        GameRequest request = submission.request();
        ValidateOptions options = Options.validate(request);
        SgfFile file = file(submission);
        Integer only = request.game();
        Game.requireGame(file, only == null ? 1 : only);
        Validation validation = Validator.validate(file, options, helpers, helperCount);
        counters.validated(validation.games().size(), validation.diagnostics());
        SgfText sgf = null;
        if (request.includes(Include.SGF)) {
            sgf = only == null || file.gameCount() == 0
                    ? SgfWriter.write(file)
                    : SgfWriter.write(file.game(only, List.of(), null), Amendments.NONE);
        }
        return ValidateReply.of(validation, sgf, submission.messages());
    }

    public Game game(Submission submission) {
        GameRequest request = submission.request();
        if (request.moves() != null) {
            return Game.of(Options.moveList(request, request.moves()), Options.replay(request), limits.lineMoves());
        }
        return game(file(submission), Objects.requireNonNullElse(request.game(), 1), submission);
    }

    public Game game(SgfFile file, int number, Submission submission) {
        GameRequest request = submission.request();
        try {
            return Game.of(
                    file, number, Objects.requireNonNullElse(request.path(), List.of()), Options.replay(request));
        } catch (UnreadableGameException e) {
            throw unreadable(e.diagnostic(), submission);
        }
    }

    public SgfFile file(Submission submission) {
        GameRequest request = submission.request();
        byte[] bytes = submission.bytes();
        if (bytes != null) {
            Options.requireFitForSgf(request);
            return SgfFile.read(bytes, Options.encoding(request), limits);
        }
        if (request.sgf() == null) {
            throw ProblemException.invalid(
                    "/sgf", "The request holds no game. Send sgf, or to replay or score a move list, moves.");
        }
        Options.requireFitForSgf(request);
        return SgfFile.read(request.sgf(), limits);
    }

    private static ProblemException unreadable(Diagnostic cause, Submission submission) {
        String detail = submission.messages().diagnostic(cause.code().id(), cause.arguments());
        byte[] bytes = submission.bytes();
        if (bytes != null && bytes.length > 0 && bytes[0] == '{') {
            detail += " To send a JSON request, set Content-Type: application/json.";
        }
        return ProblemException.of(ProblemCode.INVALID_SGF, detail)
                .at(cause.place().line(), cause.place().column());
    }
}
