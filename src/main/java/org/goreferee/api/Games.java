package org.goreferee.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goreferee.Coordinates;
import org.goreferee.Diagnostic.Place;
import org.goreferee.DiagramOptions;
import org.goreferee.Game;
import org.goreferee.GameFile;
import org.goreferee.GameFile.Cleaning;
import org.goreferee.GameOptions;
import org.goreferee.Language;
import org.goreferee.Referee;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.RefereeException.UnreadableGame;
import org.goreferee.Replay;
import org.goreferee.Sgf;
import org.goreferee.Validation;
import org.goreferee.Verdict;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.Included;
import org.goreferee.api.reply.Notation;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.CheckFields;
import org.goreferee.api.request.CleanRequest;
import org.goreferee.api.request.CountFields;
import org.goreferee.api.request.DiagramRequest;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.Include;
import org.goreferee.api.request.LineRequest;
import org.goreferee.api.request.ReplayRequest;
import org.goreferee.api.request.RequestReader;
import org.goreferee.api.request.ScoreRequest;
import org.goreferee.api.request.SourceFields;
import org.goreferee.api.request.ValidateRequest;
import org.jspecify.annotations.Nullable;

/** The jobs that the routes, the batches and the commands share. Each hands a request to the library, and names the answer. */
public final class Games {
    private final Referee referee;
    private final Supplier<ObjectMapper> mappers;
    private volatile @Nullable RequestReader reader;
    private final @Nullable Counters counters;

    /**
     * @param mappers gives the one mapper. A command that meets no JSON never asks, and saves a quarter of its time.
     * @param counters null for a command, which has no metrics
     */
    public Games(Referee referee, Supplier<ObjectMapper> mappers, @Nullable Counters counters) {
        this.referee = referee;
        this.mappers = mappers;
        this.counters = counters;
    }

    public ObjectMapper json() {
        return mappers.get();
    }

    public RequestReader reader() {
        RequestReader made = reader;
        if (made == null) {
            made = new RequestReader(
                    json(), (int) referee.maximum(Limit.LINE_MOVES).orElseThrow());
            reader = made;
        }
        return made;
    }

    /**
     * Binds a body with its query.
     *
     * @param charset the one that the body's content type names
     */
    public <R extends GameRequest> Submission<R> submit(
            GameRoute<R> route,
            Map<String, List<String>> query,
            byte[] body,
            boolean isJson,
            @Nullable String charset,
            @Nullable String acceptLanguage) {
        String believed = charset != null && GameFile.believesCharset(charset, body) ? charset : null;
        R request = isJson
                ? reader().fromJson(route, query, body, believed)
                : reader().besideFile(route, query, body, believed);
        return new Submission<>(
                request, isJson ? null : body, language(request.wording().lang(), acceptLanguage));
    }

    /** The option {@code lang} beats the header. */
    public Language language(@Nullable String lang, @Nullable String acceptLanguage) {
        return referee.language(lang == null || lang.isBlank() ? Objects.toString(acceptLanguage, "") : lang);
    }

    public ReplayReply replay(Submission<ReplayRequest> sent) {
        Replay replay = replayed(game(sent), sent);
        count(metrics -> metrics.replayed(replay));
        return ReplayReply.of(replay, Included.of(replay, sent.request().extras()), notation(replay, sent));
    }

    public ScoreReply score(Submission<ScoreRequest> sent) {
        return reply(verdict(game(sent), sent), sent);
    }

    public ValidateReply validate(Submission<ValidateRequest> sent) {
        GameFile file = file(sent);
        return reply(file, validation(file, sent), sent);
    }

    public String diagram(Submission<DiagramRequest> sent) {
        DiagramRequest request = sent.request();
        Replay replay = replayed(game(sent), sent);
        DiagramOptions shown = request.drawing()
                .options(request.wording().coordinatesOrGtp(), replay.settings().size());
        if (shown.needsCount()) {
            return scored(replay, request.count(), request).diagram(shown, sent.language());
        }
        count(metrics -> metrics.replayed(replay));
        return replay.diagram(shown, sent.language());
    }

    /** The file of a request that is no move list. */
    public GameFile file(Submission<?> sent) {
        SourceFields source = sent.request().source();
        if (sent.bytes() != null) {
            return referee.read(sent.bytes(), source.charset());
        }
        if (source.sgf() == null) {
            throw new InvalidOption(
                    "sgf", "The request holds no game. Send sgf, or to replay or score a move list, moves.");
        }
        if (source.charset() != null) {
            throw new InvalidOption(
                    "charset", "charset is for SGF sent as bytes. A JSON string is already decoded, so leave it out.");
        }
        return referee.readText(source.sgf());
    }

    public Game game(Submission<? extends LineRequest> sent) {
        Game moves = sent.request().gameOfMoves();
        return moves != null
                ? moves
                : game(
                        file(sent),
                        Objects.requireNonNullElse(sent.request().source().game(), 1),
                        sent);
    }

    public Game game(GameFile file, int number, Submission<?> sent) {
        return readable(sent, () -> file.game(number));
    }

    public Verdict verdict(Game game, Submission<ScoreRequest> sent) {
        return scored(replayed(game, sent), sent.request().count(), sent.request());
    }

    public ScoreReply reply(Verdict verdict, Submission<ScoreRequest> sent) {
        return ScoreReply.of(verdict, Included.of(verdict, sent.request().extras()), notation(verdict.replay(), sent));
    }

    public Validation validation(GameFile file, Submission<ValidateRequest> sent) {
        GameOptions options = sent.request().options();
        Integer only = sent.request().source().game();
        Validation validation = only == null ? referee.validate(file, options) : referee.validate(file, only, options);
        count(metrics -> metrics.validated(validation));
        return validation;
    }

    public ValidateReply reply(GameFile file, Validation validation, Submission<ValidateRequest> sent) {
        CheckFields checks = sent.request().checks();
        Integer only = sent.request().source().game();
        Sgf sgf = null;
        if (checks.includes(Include.SGF)) {
            sgf = only == null || file.gameCount() == 0
                    ? file.sgf()
                    : file.game(only).sgf();
        }
        return ValidateReply.of(validation, sgf, checks.includes(Include.INFO), sent.language());
    }

    /** @param duplicates the numbers of the games to leave out */
    public Cleaning clean(GameFile file, Set<Integer> duplicates, Submission<CleanRequest> sent) {
        CleanRequest request = sent.request();
        Cleaning cleaning = referee.clean(
                file,
                request.options(),
                new GameFile.Edits(duplicates, request.cleaning().addsResults()));
        count(metrics -> metrics.validated(cleaning.validation()));
        return cleaning;
    }

    private Replay replayed(Game game, Submission<?> sent) {
        return readable(sent, () -> referee.replay(game, sent.request().options()));
    }

    private Verdict scored(Replay replay, CountFields count, GameRequest request) {
        Verdict verdict = referee.score(
                replay,
                count.options(
                        request.wording().coordinatesOrGtp(), replay.settings().size()));
        count(metrics -> metrics.scored(verdict));
        return verdict;
    }

    private void count(Consumer<Counters> event) {
        if (counters != null) {
            event.accept(counters);
        }
    }

    private static Notation notation(Replay replay, Submission<?> sent) {
        Coordinates coordinates = sent.request().wording().coordinatesOrGtp();
        return new Notation(
                coordinates, replay.settings().size(), sent.language().withCoordinates(coordinates));
    }

    /** Words the problem of an unreadable game in the language of the request. */
    private static <T> T readable(Submission<?> sent, Supplier<T> job) {
        try {
            return job.get();
        } catch (UnreadableGame e) {
            String detail = sent.language().describe(e.diagnostic());
            byte[] bytes = sent.bytes();
            if (bytes != null && bytes.length > 0 && bytes[0] == '{') {
                detail += " To send a JSON request, set Content-Type: application/json.";
            }
            Place place = Objects.requireNonNull(e.diagnostic().place());
            throw ProblemException.of(ProblemCode.INVALID_SGF, detail).at(place.line(), place.column());
        }
    }
}
