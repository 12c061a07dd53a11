package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Game.Settings;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.RefereeException.UnreadableGame;
import org.goreferee.Rules;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.Variation;
import org.goreferee.rules.Handicap;
import org.goreferee.rules.LiveGame;
import org.jspecify.annotations.Nullable;

/** Plays one line to its end, its {@code untilMove} or its first violation, and keeps what happened. */
public final class Replayer {
    private final GameRecord game;
    private final Settings settings;
    private final ReplayOptions options;
    private final Findings findings;
    private final MoveJudge judge;
    private final LiveGame state;
    private final Deque<GameRecord.Resignation> resignations;
    private final List<Integer> skippedMoves = new ArrayList<>();
    private final List<Violation> violations = new ArrayList<>();
    private final List<Capture> captures = new ArrayList<>();
    private int capturedStones;
    private boolean halted;

    private Replayer(GameRecord game, Settings settings, ReplayOptions options) {
        this.game = game;
        this.settings = settings;
        this.options = options;
        findings = new Findings().addAll(game.findings());
        judge = new MoveJudge(game, settings.rules(), options.coordinates(), findings, new BoardWork());
        state = judge.state();
        resignations = new ArrayDeque<>(game.resignations());
    }

    public static ReplayResult replay(GameRecord game, ReplayOptions options, ReadLimits limits) {
        if (game.moveCount() > limits.lineMoves()) {
            throw new LimitExceeded(Limit.LINE_MOVES, limits.lineMoves());
        }
        requireWhole(game, options.untilMoveIn(game));
        Settings settings = options.rules().settings(game);
        options.rules().requireFit(settings.rules().variant());
        requireHandicapStones(options.rules().handicap(), game, settings.size());
        return new Replayer(game, settings, options).replay();
    }

    /** Plays the same line again under another variant. */
    static ReplayResult replayUnder(Variant variant, ReplayResult first) {
        Settings settings = first.settings();
        Rules rules = first.options().rules().switches().applyTo(variant.rules());
        return new Replayer(
                        first.game(),
                        new Settings(settings.size(), rules, settings.komi(), settings.handicap()),
                        first.options())
                .replay();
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

    private ReplayResult replay() {
        Integer untilMove = options.untilMoveIn(game);
        if (options.rules().doubts(game).contains(RecordDoubt.KOMI_UNKNOWN)
                && !game.info().doubts().contains(RecordDoubt.KOMI_UNKNOWN)) {
            findings.add(
                    Code.KOMI_DOUBTFUL, game.tree().offset(0), settings.komi().toString());
        }
        boolean reachedEnd = playLine(requireNonNullElse(untilMove, Integer.MAX_VALUE));
        return new ReplayResult(
                game,
                settings,
                options,
                untilMove,
                state,
                state.outcome(),
                List.copyOf(skippedMoves),
                List.copyOf(violations),
                List.copyOf(captures),
                new Diagnostics(game.locate(findings.inFileOrder()), findings.omitted()),
                !halted && skippedMoves.isEmpty(),
                reachedEnd);
    }

    /** Whether every node was played. */
    private boolean playLine(int lastMove) {
        Variation line = game.line();
        for (int index = 0; index < line.length(); index++) {
            int node = line.node(index);
            resignBefore(node);
            if (halted) {
                return false;
            }
            Setup setup = game.tree().setup(node);
            if (setup != null) {
                judge.setUp(setup);
            }
            Move move = game.tree().move(node);
            if (move != null && (state.moveNumber() == lastMove || !play(node, move))) {
                state.expect(move.color());
                return false;
            }
        }
        resignBefore(Integer.MAX_VALUE);
        return true;
    }

    private void resignBefore(int node) {
        while (!halted && !resignations.isEmpty() && resignations.getFirst().beforeNode() <= node) {
            Violation violation = state.resign(resignations.removeFirst().color());
            if (violation != null) {
                note(violation);
            }
        }
    }

    /** Whether play goes on. */
    private boolean play(int node, Move move) {
        Violation violation = judge.examine(node, move);
        if (violation != null) {
            Place place = game.placeOf(game.tree().offsetOfMove(node));
            note(new Violation(
                    violation.code(),
                    violation.move(),
                    violation.color(),
                    violation.point(),
                    violation.repeatsMove(),
                    false,
                    place));
            if (halted) {
                return false;
            }
        }
        if (!judge.play(node, move, violation == null)) {
            skippedMoves.add(state.moveNumber());
        }
        Capture capture = state.lastCapture();
        if (capture != null) {
            note(capture);
        }
        return true;
    }

    private void note(Violation violation) {
        violations.add(violation);
        halted = options.onIllegalIn(game) == OnIllegal.STOP;
    }

    private void note(Capture capture) {
        capturedStones += capture.stones().size();
        if (capturedStones > ReadLimits.MAX_CAPTURED_STONES) {
            throw new LimitExceeded(Limit.CAPTURED_STONES, ReadLimits.MAX_CAPTURED_STONES);
        }
        captures.add(capture);
    }
}
