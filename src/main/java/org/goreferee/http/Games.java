package org.goreferee.http;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.Include;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.Options;
import org.goreferee.diagnostic.Diagnostic;
import org.goreferee.http.transport.WorkQueue;
import org.goreferee.http.transport.Workers;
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

/** Hands a submission to the referee's three jobs. */
@Singleton
class Games {
    private final SgfLimits limits;
    private final Counters counters;
    private final WorkQueue helpers;

    Games(LimitsConfig config, Counters counters, Workers workers) {
        this.helpers = workers.games();
        this.limits = new SgfLimits(config.fileNodes(), config.lineMoves());
        this.counters = counters;
    }

    Ruling replay(Submission submission) {
        return counters.replayed(Ruling.replay(game(submission)));
    }

    Ruling score(Submission submission) {
        return score(game(submission), submission);
    }

    Ruling score(Game game, Submission submission) {
        return counters.scored(Ruling.score(game, Options.score(submission.request())));
    }

    ValidateReply validate(Submission submission) {
        GameRequest request = submission.request();
        ValidateOptions options = Options.validate(request);
        SgfFile file = file(submission);
        Integer only = request.game();
        Game.requireGame(file, only == null ? 1 : only);
        Validation validation = Validator.validate(file, options, work -> helpers.add(0, work), helpers.threads() - 1);
        counters.validated(validation.games().size(), validation.diagnostics());
        SgfText sgf = null;
        if (request.includes(Include.SGF)) {
            sgf = only == null || file.gameCount() == 0
                    ? SgfWriter.write(file)
                    : SgfWriter.write(file.game(only, List.of(), null), Amendments.NONE);
        }
        return ValidateReply.of(validation, sgf, submission.wording());
    }

    Game game(Submission submission) {
        GameRequest request = submission.request();
        if (request.moves() != null) {
            return Game.of(Options.moveList(request, request.moves()), Options.replay(request), limits.lineMoves());
        }
        return game(file(submission), Objects.requireNonNullElse(request.game(), 1), submission);
    }

    Game game(SgfFile file, int number, Submission submission) {
        GameRequest request = submission.request();
        try {
            return Game.of(
                    file, number, Objects.requireNonNullElse(request.path(), List.of()), Options.replay(request));
        } catch (UnreadableGameException e) {
            throw unreadable(e.diagnostic(), submission);
        }
    }

    SgfFile file(Submission submission) {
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
        String detail = submission.wording().diagnostic(cause.code().id(), cause.arguments());
        byte[] bytes = submission.bytes();
        if (bytes != null && bytes.length > 0 && bytes[0] == '{') {
            detail += " To send a JSON request, set Content-Type: application/json.";
        }
        return ProblemException.of(ProblemCode.INVALID_SGF, detail)
                .at(cause.place().line(), cause.place().column());
    }
}
