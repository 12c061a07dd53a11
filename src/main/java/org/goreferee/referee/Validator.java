package org.goreferee.referee;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.goreferee.board.BoardSize;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.Severity;
import org.goreferee.rules.Fingerprint;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.sgf.GameInfo;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfGame;

/** The validate job: every property and every move of every variation of every game. */
public final class Validator {

    /** A summary takes far more memory than the shortest game takes text, so only this many are kept. */
    private static final int SUMMARIES_KEPT = 10_000;

    private static final int LEAST_GAMES_IN_A_PART = 16;
    private static final int MOST_PARTS = 32;

    /** What a run of games brought up. */
    private record Part(List<GameSummary> games, Findings findings) {}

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
        return validate(file, options, Runnable::run, 0);
    }

    /** The same, and with the same result, letting up to so many helpers take a share of a large collection. */
    public static Validation validate(SgfFile file, ValidateOptions options, Executor helpers, int helperCount) {
        Validator validator = new Validator(file, options);
        if (file.gameCount() == 0) {
            return validator.verdict(List.of(), file.diagnostics());
        }
        if (options.game() != null || file.gameCount() == 1) {
            return validator.validateOne(Objects.requireNonNullElse(options.game(), 1));
        }
        int parts = Math.min(file.gameCount() / LEAST_GAMES_IN_A_PART, MOST_PARTS);
        if (helperCount == 0 || parts < 2) {
            return validator.validateAll(1, helpers, 0);
        }
        try {
            return validator.validateAll(parts, helpers, helperCount);
        } catch (LimitExceededException whicheverCameFirst) {
            // A file past two limits must always be refused for the same one.
            return validator.validateAll(1, helpers, 0);
        }
    }

    private Validation validateOne(int number) {
        SgfGame game = file.gameWith(
                file.findingsAround(number), number, options.rules().handicap());
        List<GameSummary> games = List.of(check(number, game, new BoardWork()));
        return verdict(games, game.diagnostics());
    }

    private Validation validateAll(int partCount, Executor helpers, int helperCount) {
        BoardWork work = new BoardWork();
        List<Supplier<Part>> parts = new ArrayList<>();
        for (long part = 0; part < partCount; part++) {
            int first = (int) (part * file.gameCount() / partCount) + 1;
            int last = (int) ((part + 1) * file.gameCount() / partCount);
            parts.add(() -> checkPart(first, last, work));
        }
        Findings findings = file.newFindings();
        List<GameSummary> kept = new ArrayList<>();
        for (Part part : SharedWork.run(parts, helpers, helperCount)) {
            findings.addAll(part.findings());
            kept.addAll(part.games());
        }
        return verdict(
                kept.size() == file.gameCount() ? List.copyOf(kept) : new Summaries(kept), file.locate(findings));
    }

    private Part checkPart(int first, int last, BoardWork work) {
        Part part = new Part(new ArrayList<>(), new Findings());
        for (int number = first; number <= last; number++) {
            GameSummary summary = check(
                    number,
                    file.gameWith(part.findings(), number, options.rules().handicap()),
                    work);
            if (number <= SUMMARIES_KEPT) {
                part.games().add(summary);
            }
        }
        return part;
    }

    private Validation verdict(List<GameSummary> games, Diagnostics diagnostics) {
        boolean valid = !diagnostics.has(Severity.ERROR) && !(options.strict() && diagnostics.has(Severity.WARNING));
        return new Validation(valid, file.charset(), games, diagnostics);
    }

    private GameSummary check(int number, SgfGame game, BoardWork work) {
        work.addSetup(game.setupPoints());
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
