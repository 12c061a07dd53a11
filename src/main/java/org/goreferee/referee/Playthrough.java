package org.goreferee.referee;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Code;
import org.goreferee.rules.Capture;
import org.goreferee.rules.GameState;
import org.goreferee.rules.Move;
import org.goreferee.rules.PackedMoves;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Status;
import org.goreferee.rules.Step;
import org.goreferee.rules.Violation;
import org.goreferee.sgf.SgfGame;
import org.jspecify.annotations.Nullable;

/** The replay job: plays one line to its end, its {@code untilMove} or its first violation, and keeps what happened. */
public final class Playthrough {
    /** A move that was really played, with its number from 1. */
    public record Played(int number, Move move) {}

    /** A legal move of a move list that brought back the board after an earlier move. SGF has diagnostics for it. */
    public record Cycle(Played played, int repeatsMove) {}

    private final Game game;
    private final @Nullable SgfGame sgf;
    private final GameState replay;
    private final List<Foul> fouls = new ArrayList<>();
    private final List<Capture> captures = new ArrayList<>();
    private final List<Cycle> cycles = new ArrayList<>();
    private final BitSet skippedSteps = new BitSet();
    private int stepsDone;
    private int resignationsDone;
    private boolean halted;

    private Playthrough(Game game) {
        this.game = game;
        sgf = game.source() == null ? null : game.source().game();
        replay = new GameState(game.settings().size(), game.settings().rules());
    }

    public static Playthrough of(Game game) {
        Playthrough playthrough = new Playthrough(game);
        playthrough.run();
        return playthrough;
    }

    public Game game() {
        return game;
    }

    /** The state reached. */
    public GameState replay() {
        return replay;
    }

    public List<Foul> fouls() {
        return fouls;
    }

    public List<Capture> captures() {
        return captures;
    }

    public List<Cycle> cycles() {
        return cycles;
    }

    public List<Played> moves() {
        List<Played> moves = new ArrayList<>();
        int number = 0;
        for (int index = 0; index < stepsDone; index++) {
            if (game.steps().get(index) instanceof Move move) {
                number++;
                if (!skippedSteps.get(index)) {
                    moves.add(new Played(number, move));
                }
            }
        }
        return moves;
    }

    /** Whether the position is one that the record really describes: nothing was skipped, and no violation stopped play. */
    boolean isFaithful() {
        return !halted && skippedSteps.isEmpty();
    }

    boolean reachedEnd() {
        return stepsDone == game.steps().size();
    }

    private void run() {
        replay.addPrisoners(game.prisoners());
        if (game.freeHandicap() > 0) {
            replay.startFreeHandicap(game.freeHandicap());
        }
        List<Step> steps = game.steps();
        char[] packed = sgf == null ? PackedMoves.of(steps) : sgf.packedSteps();
        int lastMove = Objects.requireNonNullElse(game.untilMove(), Integer.MAX_VALUE);
        while (resign() && stepsDone < steps.size()) {
            Step step = steps.get(stepsDone);
            if (step instanceof Setup setup) {
                replay.setUp(setup);
            } else if (step instanceof Move move && (replay.moveNumber() == lastMove || !play(move))) {
                return;
            }
            stepsDone++;
            int movesLeft = Math.min(steps.size(), lastMove - replay.moveNumber());
            stepsDone = replay.playQuietMoves(packed, stepsDone, Math.min(nextResignation(), stepsDone + movesLeft));
        }
    }

    /** The index of the step that the next resignation comes before, or the number of steps. */
    private int nextResignation() {
        return resignationsDone < game.resignations().size()
                ? game.resignations().get(resignationsDone).beforeStep()
                : game.steps().size();
    }

    /** Makes the resignations that are due, and tells whether play goes on. */
    private boolean resign() {
        List<Game.Resignation> all = game.resignations();
        while (!halted
                && resignationsDone < all.size()
                && all.get(resignationsDone).beforeStep() == stepsDone) {
            Violation violation = replay.resign(all.get(resignationsDone++).color());
            if (violation != null) {
                note(new Foul(violation, null, true));
            }
        }
        return !halted;
    }

    private boolean play(Move move) {
        Violation violation = sgf == null ? replay.examine(move) : replay.examineAnyTurn(move);
        if (sgf != null && replay.isOutOfTurn(move.color()) && replay.status() != Status.FINISHED) {
            sgf.report(Code.OUT_OF_TURN, stepsDone, name(move));
        }
        if (violation != null) {
            note(new Foul(violation, sgf == null ? null : sgf.placeOf(stepsDone), false));
            if (halted) {
                return false;
            }
        }
        if (!replay.play(move)) {
            skippedSteps.set(stepsDone);
        }
        Capture capture = replay.lastCapture();
        if (capture != null) {
            captures.add(capture);
        }
        Integer repeated = replay.longCycle();
        if (repeated != null && violation == null) {
            noteCycle(move, repeated);
        }
        return true;
    }

    private void note(Foul foul) {
        fouls.add(foul);
        halted = game.onIllegal() == OnIllegal.STOP;
    }

    private void noteCycle(Move move, int repeated) {
        if (sgf == null) {
            cycles.add(new Cycle(new Played(replay.moveNumber(), move), repeated));
        } else {
            sgf.report(Code.LONG_CYCLE, stepsDone, name(move), Integer.toString(repeated));
        }
    }

    private String name(Move move) {
        Point point = move.point();
        return point == null ? "pass" : game.options().coordinates().format(point, replay.size());
    }
}
