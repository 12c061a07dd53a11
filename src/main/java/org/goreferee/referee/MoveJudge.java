package org.goreferee.referee;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.goreferee.Code;
import org.goreferee.Coordinates;
import org.goreferee.GameState.Status;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules;
import org.goreferee.Step.Setup;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameRecord;
import org.goreferee.rules.LiveGame;
import org.jspecify.annotations.Nullable;

/** The one judge of a move, for replays and validation alike. It owns the state of the game, and counts its work. */
final class MoveJudge {
    /** Work is passed on in lots, since the threads of a validation share its counter. */
    private static final int WORK_LOT = 1 << 16;

    private final GameRecord game;
    private final LiveGame state;
    private final Coordinates coordinates;
    private final Findings findings;
    private final BoardWork work;
    private long workCounted;

    MoveJudge(GameRecord game, Rules rules, Coordinates coordinates, Findings findings, BoardWork work) {
        this.game = game;
        this.coordinates = coordinates;
        this.findings = findings;
        this.work = work;
        state = start(game, rules);
    }

    /** The state before the root of a record. */
    static LiveGame start(GameRecord game, Rules rules) {
        LiveGame state = new LiveGame(requireNonNull(game.info().size()), rules);
        state.addPrisoners(requireNonNullElse(game.info().settings().prisoners(), Prisoners.NONE));
        if (game.freeHandicap() > 0) {
            state.startFreeHandicap(game.freeHandicap());
        }
        return state;
    }

    LiveGame state() {
        return state;
    }

    void setUp(Setup setup) {
        state.setUp(setup);
        countWork(WORK_LOT);
    }

    /** Why a node's move would be illegal, or null. A file may let one colour move twice, which is only a warning. */
    @Nullable
    Violation examine(int node, Move move) {
        if (!state.isOutOfTurn(move.color()) || game.hasStrictTurns()) {
            return state.examine(move);
        }
        if (state.status() != Status.FINISHED) {
            report(Code.OUT_OF_TURN, node, move, null);
        }
        return state.examineAnyTurn(move);
    }

    /** Plays a move that was examined, legal or not. False if it had to be skipped. */
    boolean play(int node, Move move, boolean legal) {
        boolean played = state.play(move);
        Integer repeated = state.longCycle();
        if (repeated != null && legal) {
            report(Code.LONG_CYCLE, node, move, repeated);
        }
        countWork(WORK_LOT);
        return played;
    }

    void report(Code code, int node, Move move, @Nullable Integer repeatsMove) {
        Point point = move.point();
        String name = point == null ? "pass" : coordinates.format(point, state.size());
        int offset = game.tree().offsetOfMove(node);
        if (repeatsMove == null) {
            findings.add(code, offset, name);
        } else {
            findings.add(code, offset, name, repeatsMove.toString());
        }
    }

    void finish() {
        countWork(0);
    }

    private void countWork(int atLeast) {
        long uncounted = state.work() - workCounted;
        if (uncounted >= atLeast) {
            work.add(uncounted);
            workCounted += uncounted;
        }
    }
}
