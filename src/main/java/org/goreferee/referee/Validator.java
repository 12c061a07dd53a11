package org.goreferee.referee;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.Rules;
import org.goreferee.Step;
import org.goreferee.Validation;
import org.goreferee.Validation.GameSummary;
import org.goreferee.diagnostic.DiagnosticCollector;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.rules.Fingerprint;
import org.goreferee.rules.Signature;

/** Validates the games of one file, and gathers what they bring up. */
public final class Validator {
    /** A summary takes far more memory than the shortest game takes text, so only this many are kept. */
    private static final int MAX_SUMMARIES_KEPT = 10_000;

    private static final int MIN_GAMES_IN_A_PART = 16;
    private static final int MAX_PARTS = 32;

    /** What a run of games brought up. */
    private record Part(List<GameSummary> games, Diagnostics diagnostics) {}

    private final RecordFile file;
    private final ValidateOptions options;
    private final ReadLimits limits;

    /** In a file written from a move list, a move out of turn is illegal, though its diagnostic is only a warning. */
    private volatile boolean brokeMoveList;

    public Validator(RecordFile file, ValidateOptions options, ReadLimits limits) {
        this.file = file;
        this.options = options;
        this.limits = limits;
    }

    /** Why a file has no game. */
    public static Diagnostics withoutGames(RecordFile file) {
        return new Diagnostics(
                file.findings().listed().stream()
                        .map(found -> new Diagnostic(
                                found.code(), file.placeOf(found.offset()), null, null, null, found.arguments()))
                        .toList(),
                Map.of());
    }

    public Validation validate(Executor helpers, int helperCount) {
        if (file.gameCount() == 0) {
            return verdict(List.of(), withoutGames(file));
        }
        if (options.game() != null || file.gameCount() == 1) {
            int number = requireNonNullElse(options.game(), 1);
            DiagnosticCollector found = new DiagnosticCollector();
            GameSummary summary = check(number, new BoardWork(), found, true);
            return verdict(List.of(summary), found.toDiagnostics());
        }
        int parts = Math.min(file.gameCount() / MIN_GAMES_IN_A_PART, MAX_PARTS);
        if (helperCount == 0 || parts < 2) {
            return validateAll(1, helpers, 0);
        }
        try {
            return validateAll(parts, helpers, helperCount);
        } catch (LimitExceeded whicheverCameFirst) {
            // A file past two limits must always be refused for the same one.
            return validateAll(1, helpers, 0);
        }
    }

    private Validation validateAll(int partCount, Executor helpers, int helperCount) {
        BoardWork work = new BoardWork();
        List<Supplier<Part>> parts = new ArrayList<>();
        for (long part = 0; part < partCount; part++) {
            int first = (int) (part * file.gameCount() / partCount) + 1;
            int last = (int) ((part + 1) * file.gameCount() / partCount);
            parts.add(() -> checkPart(first, last, work));
        }
        DiagnosticCollector found = new DiagnosticCollector();
        List<GameSummary> kept = new ArrayList<>();
        for (Part part : SharedWork.run(parts, helpers, helperCount)) {
            found.add(part.diagnostics());
            kept.addAll(part.games());
        }
        found.addOmitted(file.findings().omitted());
        return verdict(
                kept.size() == file.gameCount() ? List.copyOf(kept) : new Summaries(kept), found.toDiagnostics());
    }

    private Part checkPart(int first, int last, BoardWork work) {
        List<GameSummary> games = new ArrayList<>();
        DiagnosticCollector found = new DiagnosticCollector();
        for (int number = first; number <= last; number++) {
            GameSummary summary = check(number, work, found, number == file.gameCount());
            if (number <= MAX_SUMMARIES_KEPT) {
                games.add(summary);
            }
        }
        return new Part(games, found.toDiagnostics());
    }

    private Validation verdict(List<GameSummary> games, Diagnostics found) {
        Diagnostics diagnostics = games.isEmpty() ? found : found.without(options.ignored());
        boolean valid = !brokeMoveList
                && !diagnostics.has(Severity.ERROR)
                && !(options.strict() && diagnostics.has(Severity.WARNING));
        return new Validation(valid, file.format(), file.charset(), games, diagnostics.listed(), diagnostics.omitted());
    }

    /** Text between two games is in the findings of both, so only the last game to be checked reports what follows it. */
    private GameSummary check(int number, BoardWork work, DiagnosticCollector found, boolean isLast) {
        GameRecord game =
                file.game(new GameChoice(number, List.of(), options.rules().handicap()));
        BoardSize size = game.info().size();
        Rules rules = options.rules().rules(game.info());
        Findings findings = new Findings().addAll(game.findings());
        boolean legal = size != null
                && new VariationCheck(
                                game,
                                new MoveJudge(game, rules, Coordinates.GTP, findings, work),
                                options.rules(),
                                limits.lineMoves())
                        .isMainLineLegal()
                && game.loss() == null;
        if (!legal && game.hasStrictTurns()) {
            brokeMoveList = true;
        }
        int end = isLast ? Integer.MAX_VALUE : requireNonNull(game.origin()).endOffset();
        List<Finding> own = findings.inFileOrder();
        own.removeIf(finding -> finding.offset() > end);
        found.add(new FindingList(own, findings.omitted()), game::locate);
        List<Step> steps = game.steps();
        return new GameSummary(
                number,
                size,
                game.info().published(),
                rules.variant(),
                options.rules().komi(game),
                game.moveCount(),
                legal,
                size == null ? null : Fingerprint.of(size, steps),
                size == null ? null : Signature.of(size, steps));
    }

    /** The summaries that were not kept are worked out again. */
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
                    : check(number, new BoardWork(), new DiagnosticCollector(), false);
        }

        @Override
        public int size() {
            return file.gameCount();
        }
    }
}
