package org.goreferee.referee;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.diagnostic.Diagnostic;
import org.goreferee.rules.Handicap;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Step;
import org.goreferee.sgf.GameInfo;
import org.goreferee.sgf.NoSuchLineException;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfGame;
import org.goreferee.sgf.StoredSettings;
import org.goreferee.sgf.values.GameResult;
import org.jspecify.annotations.Nullable;

/**
 * One line of play, ready to be replayed, whether it came as SGF or as a move list.
 *
 * @param prisoners those taken before the first step
 * @param freeHandicap how many of the first moves are Black's handicap stones
 * @param untilMove from the request, or else stored in the file
 * @param source null for a move list
 */
public record Game(
        Settings settings,
        ReplayOptions options,
        List<Step> steps,
        Prisoners prisoners,
        int freeHandicap,
        List<Resignation> resignations,
        @Nullable Integer untilMove,
        @Nullable Source source) {

    /** A resignation is no step; it comes before the step with this index. */
    public record Resignation(int beforeStep, Color color) {}

    public record Source(SgfFile file, SgfGame game) {}

    public static Game of(MoveList list, ReplayOptions options, int mostMoves) {
        return new MoveListReader(list, options).read(mostMoves);
    }

    /** The line of a file's game, counted from 1, that a path chooses. */
    public static Game of(SgfFile file, int number, List<Integer> path, ReplayOptions options) {
        if (file.gameCount() == 0) {
            throw new UnreadableGameException(file.diagnostics().listed().get(0));
        }
        requireGame(file, number);
        for (int fork = 0; fork < path.size(); fork++) {
            if (path.get(fork) < 1) {
                throw new InvalidOptionException(
                        "/path/" + fork, "The children of a fork count from 1, not from " + path.get(fork) + ".");
            }
        }
        RuleChoices choices = options.rules();
        SgfGame game;
        try {
            game = file.game(number, path, choices.handicap());
        } catch (NoSuchLineException e) {
            throw new InvalidOptionException("/path", String.valueOf(e.getMessage()));
        }
        GameInfo info = game.info();
        StoredSettings stored = info.settings();
        Integer untilMove = options.untilMove() != null ? options.untilMove() : stored.untilMove();
        Diagnostic loss = game.loss(untilMove);
        if (loss != null) {
            throw new UnreadableGameException(loss);
        }
        Rules rules = choices.rules(info.variant(), stored);
        choices.requireFit(rules.variant());
        requirePlaced(choices.handicap(), game, requireNonNull(info.size()));
        return new Game(
                new Settings(
                        requireNonNull(info.size()), rules, choices.komi(info.komi(), Quarters.ZERO), info.handicap()),
                options,
                game.steps(),
                Objects.requireNonNullElse(stored.prisoners(), Prisoners.NONE),
                game.freeHandicap(),
                List.of(),
                untilMove,
                new Source(file, game));
    }

    /** A requested handicap would otherwise earn its compensation with no stone on the board. */
    private static void requirePlaced(@Nullable Integer handicap, SgfGame game, BoardSize size) {
        if (handicap == null || handicap < 2 || handicap <= Handicap.maxFixed(size) || game.freeHandicap() > 0) {
            return;
        }
        if (game.steps().stream()
                .noneMatch(step -> step instanceof Setup setup && !setup.black().isEmpty())) {
            throw new InvalidOptionException(
                    "/handicap",
                    "The file sets up no black stone, and its board has only " + Handicap.maxFixed(size)
                            + " fixed handicap points. Put the stones into the file with AB.");
        }
    }

    /** Refuses the number of a game that a file with games does not have. */
    public static void requireGame(SgfFile file, int number) {
        int count = file.gameCount();
        if (count > 0 && number > count) {
            throw new InvalidOptionException(
                    "/game",
                    "game is " + number + ", but the file holds " + count + (count == 1 ? " game." : " games."));
        }
    }

    /** From the request, or else stored in the file. */
    OnIllegal onIllegal() {
        if (options.onIllegal() != null) {
            return options.onIllegal();
        }
        return OnIllegal.CONTINUE.id().equals(stored().onIllegal()) ? OnIllegal.CONTINUE : OnIllegal.STOP;
    }

    StoredSettings stored() {
        return source == null ? StoredSettings.NONE : source.game().info().settings();
    }

    public @Nullable GameResult recordedResult() {
        return source == null ? null : source.game().info().result();
    }
}
