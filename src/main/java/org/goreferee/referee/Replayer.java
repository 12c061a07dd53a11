package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.goreferee.Code;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.Variation;
import org.goreferee.rules.LiveGame;

/** Plays one line to its end, its {@code untilMove} or its first violation, and keeps what happened. */
final class Replayer {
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

    Replayer(GameRecord game, Settings settings, ReplayOptions options) {
        this.game = game;
        this.settings = settings;
        this.options = options;
        findings = new Findings().addAll(game.findings());
        judge = new MoveJudge(game, settings.rules(), options.coordinates(), findings, new BoardWork());
        state = judge.state();
        resignations = new ArrayDeque<>(game.resignations());
    }

    ReplayResult replay() {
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
            note(violation.at(game.placeOf(game.tree().offsetOfMove(node))));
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
