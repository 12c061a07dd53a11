package org.goreferee.referee;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goreferee.board.BoardSize;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.diagnostic.Severity;
import org.goreferee.rules.Fingerprint;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.sgf.GameInfo;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfGame;
import org.goreferee.sgf.SgfLimits;

/** The validate job: every property and every move of every variation of every game. */
public final class Validator {

    /** A summary takes far more memory than the shortest game takes text, so only this many are kept. */
    private static final int SUMMARIES_KEPT = 10_000;

    private final SgfFile file;
    private final ValidateOptions options;

    private Validator(SgfFile file, ValidateOptions options) {
        this.file = file;
        this.options = options;
    }

    /**
     * Validates a file.
     *
     * @throws LimitExceededException if the file has too much setup, or too many moves after a fork
     */
    public static Validation validate(SgfFile file, ValidateOptions options) {
        Validator validator = new Validator(file, options);
        Integer only = options.game();
        if (only == null || file.gameCount() == 0) {
            return validator.validateAll();
        }
        SgfGame game =
                file.gameWith(file.findingsAround(only), only, options.rules().handicap());
        List<GameSummary> games = List.of(validator.check(only, game, new BoardWork()));
        return validator.verdict(games, game.diagnostics());
    }

    private Validation validateAll() {
        Findings findings = file.newFindings();
        List<GameSummary> kept = new ArrayList<>();
        BoardWork work = new BoardWork();
        long setupPoints = 0;
        SgfGame game = null;
        for (int number = 1; number <= file.gameCount(); number++) {
            game = file.gameWith(findings, number, options.rules().handicap());
            setupPoints += game.setupPoints();
            if (setupPoints > SgfLimits.SETUP_POINTS) {
                throw new LimitExceededException(Limit.SETUP_POINTS, SgfLimits.SETUP_POINTS);
            }
            GameSummary summary = check(number, game, work);
            if (number <= SUMMARIES_KEPT) {
                kept.add(summary);
            }
        }
        List<GameSummary> games = kept.size() == file.gameCount() ? List.copyOf(kept) : new Summaries(kept);
        return verdict(games, game == null ? file.diagnostics() : game.diagnostics());
    }

    private Validation verdict(List<GameSummary> games, Diagnostics diagnostics) {
        boolean valid = !diagnostics.has(Severity.ERROR) && !(options.strict() && diagnostics.has(Severity.WARNING));
        return new Validation(valid, file.charset(), games, diagnostics);
    }

    private GameSummary check(int number, SgfGame game, BoardWork work) {
        GameInfo info = game.info();
        BoardSize size = info.size();
        Rules rules = options.rules().rules(info.variant(), info.settings());
        boolean legal = size != null
                && new VariationCheck(game, size, rules, file.limits().lineMoves(), work).isMainLineLegal()
                && game.isWhole();

        return new GameSummary(
                number,
                rules.variant(),
                size,
                options.rules().komi(info.komi(), Quarters.ZERO),
                info.handicap(),
                info.black(),
                info.white(),
                info.result(),
                info.date(),
                game.moveCount(),
                legal,
                size == null ? null : Fingerprint.of(size, game.steps()));
    }

    private final class Summaries extends AbstractList<GameSummary> {
        private final List<GameSummary> kept;

        Summaries(List<GameSummary> kept) {
            this.kept = kept;
        }

        @Override
        public GameSummary get(int index) {
            int number = Objects.checkIndex(index, size()) + 1;
            return index < kept.size()
                    ? kept.get(index)
                    : check(
                            number,
                            file.gameWith(
                                    Findings.discarding(),
                                    number,
                                    options.rules().handicap()),
                            new BoardWork());
        }

        @Override
        public int size() {
            return file.gameCount();
        }
    }
}
