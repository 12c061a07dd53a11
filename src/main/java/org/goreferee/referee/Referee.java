package org.goreferee.referee;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.Executor;
import org.goreferee.BoardSize;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.RefereeException.UnreadableGame;
import org.goreferee.Step.Setup;
import org.goreferee.encoding.Encoding;
import org.goreferee.formats.GameFiles;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.NoSuchLineException;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.rules.Handicap;
import org.jspecify.annotations.Nullable;

/**
 * The one way in: reads a game into its record, and replays, scores or validates it. An illegal move is a result.
 * What cannot be answered throws an {@link InvalidOption}, an {@link UnreadableGame} or a
 * {@link LimitExceeded}. It may be shared between threads, and a job stops when its thread is interrupted.
 */
public final class Referee {
    private final ReadLimits limits;
    private final Executor helpers;
    private final int helperCount;

    public Referee(ReadLimits limits) {
        this(limits, Runnable::run, 0);
    }

    /** Up to so many helpers take a share when a large collection is validated. They change no result. */
    public Referee(ReadLimits limits, Executor helpers, int helperCount) {
        this.limits = limits;
        this.helpers = helpers;
        this.helperCount = helperCount;
    }

    /** Reads bytes, which must not change afterwards. A forced encoding overrules the file's own word. */
    public RecordFile read(byte[] bytes, @Nullable Encoding forced) {
        return GameFiles.read(bytes, forced, limits);
    }

    public RecordFile read(String text) {
        return GameFiles.read(text, limits);
    }

    public GameRecord game(MoveList list, ReplayOptions options) {
        return new MoveListReader(list, options).read(limits.lineMoves());
    }

    /** One game of a file, to be replayed or scored. */
    public GameRecord game(RecordFile file, GameChoice choice) {
        if (file.gameCount() == 0) {
            throw new UnreadableGame(Validator.withoutGames(file).listed().get(0));
        }
        requireGame(file, choice.number());
        requirePath(choice.path());
        try {
            GameRecord game = file.game(choice);
            if (game.moveCount() > limits.lineMoves()) {
                throw new LimitExceeded(Limit.LINE_MOVES, limits.lineMoves());
            }
            return game;
        } catch (NoSuchLineException e) {
            throw new InvalidOption("path", String.valueOf(e.getMessage()));
        }
    }

    public ReplayResult replay(GameRecord game, ReplayOptions options) {
        requireWhole(game, options.untilMoveIn(game));
        RuleChoices choices = options.rules();
        Settings settings = new Settings(
                requireNonNull(game.info().size()),
                choices.rules(game.info()),
                choices.komi(game),
                game.info().handicap());
        choices.requireFit(settings.rules().variant());
        requireHandicapStones(choices.handicap(), game, settings.size());
        return new Replayer(game, settings, options).replay();
    }

    public ScoreResult score(GameRecord game, ReplayOptions options, CountChoices scoring) {
        ReplayResult replay = replay(game, options);
        return new ScoreResult(replay, scoring, new FinalCount(replay, scoring).count());
    }

    /** Checks every property and every move of every variation of every game. */
    public Validation validate(RecordFile file, ValidateOptions options) {
        requireGame(file, requireNonNullElse(options.game(), 1));
        return new Validator(file, options, limits).validate(helpers, helperCount);
    }

    private static void requireGame(RecordFile file, int number) {
        int count = file.gameCount();
        if (count > 0 && number > count) {
            throw new InvalidOption(
                    "game",
                    "game is " + number + ", but the file holds " + count + (count == 1 ? " game." : " games."));
        }
    }

    private static void requirePath(List<Integer> path) {
        for (int fork = 0; fork < path.size(); fork++) {
            if (path.get(fork) < 1) {
                throw new InvalidOption(
                        "path." + fork, "The children of a fork count from 1, not from " + path.get(fork) + ".");
            }
        }
    }

    private static void requireWhole(GameRecord game, @Nullable Integer untilMove) {
        GameRecord.Loss loss = game.loss();
        if (loss != null && (untilMove == null || loss.movesBefore() < untilMove)) {
            throw new UnreadableGame(game.locate(List.of(loss.cause())).get(0));
        }
    }

    /** A requested handicap would otherwise earn its compensation with no stone on the board. */
    private static void requireHandicapStones(@Nullable Integer handicap, GameRecord game, BoardSize size) {
        if (handicap == null || handicap < 2 || handicap <= Handicap.maxFixed(size) || game.freeHandicap() > 0) {
            return;
        }
        if (game.steps().stream()
                .noneMatch(step -> step instanceof Setup setup && !setup.black().isEmpty())) {
            throw new InvalidOption(
                    "handicap",
                    "The file sets up no black stone, and its board has only " + Handicap.maxFixed(size)
                            + " fixed handicap points. Put the stones into the file with AB.");
        }
    }
}
