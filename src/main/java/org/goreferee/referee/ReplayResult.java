package org.goreferee.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Game.Settings;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Rules;
import org.goreferee.Step;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordDoubt;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.jspecify.annotations.Nullable;

/**
 * What happened when a line was played. After a violation that stopped it, this is still the legal part.
 *
 * @param untilMove from the request, or else stored in the file
 * @param skippedMoves the numbers of the moves that could not be put on the board, in order
 * @param faithful whether the record really describes the position: nothing was skipped, and no violation stopped play
 * @param reachedEnd whether the whole line was played
 */
public record ReplayResult(
        GameRecord game,
        Settings settings,
        ReplayOptions options,
        @Nullable Integer untilMove,
        LiveGame state,
        @Nullable Outcome outcome,
        List<Integer> skippedMoves,
        List<Violation> violations,
        List<Capture> captures,
        Diagnostics diagnostics,
        boolean faithful,
        boolean reachedEnd) {
    /** The state reached, as a copy that the caller may play on. */
    @Override
    public LiveGame state() {
        return state.copy();
    }

    /** The moves really played, passes included. */
    public List<PlayedMove> moves() {
        List<PlayedMove> moves = new ArrayList<>(state.moveCount());
        int number = 0;
        for (int index = 0; number < state.moveNumber(); index++) {
            Move move = game.tree().move(game.line().node(index));
            if (move != null) {
                number++;
                if (Collections.binarySearch(skippedMoves, number) < 0) {
                    moves.add(new PlayedMove(number, move));
                }
            }
        }
        return moves;
    }

    public Position position() {
        return state.position();
    }

    /** The number of the last move, skipped ones included. */
    public int moveNumber() {
        return state.moveNumber();
    }

    /** The setup and the moves up to the position reached. */
    public List<Step> steps() {
        List<Step> steps = game.steps();
        int moves = 0;
        for (int index = 0; index < steps.size(); index++) {
            if (steps.get(index) instanceof Move && moves++ == moveNumber()) {
                return new ArrayList<>(steps.subList(0, index));
            }
        }
        return steps;
    }

    /** The position reached, to be counted under these rules. */
    public FinalPosition finalPosition(Rules rules) {
        return new FinalPosition(
                state.position(),
                state.toPlay(),
                state.prisoners(),
                rules,
                settings.komi(),
                settings.handicap(),
                state.hasStopped(),
                state.firstToPass());
    }

    boolean hasStopped() {
        return state.hasStopped();
    }

    /** A file without a move or a pass is a problem or a diagram. A bare position that is sent as a move list is not. */
    boolean isDiagram() {
        return game.origin() != null && moveNumber() == 0;
    }

    /** Whether a move of the line was lost from the file that this one was cleaned from. */
    boolean isIncomplete() {
        return game.info().doubts().contains(RecordDoubt.INCOMPLETE);
    }

    /** The doubts about the record that the request leaves standing. */
    Set<RecordDoubt> doubts() {
        return options.rules().doubts(game);
    }

    boolean guessesKomi() {
        return options.rules().guessesKomi(game);
    }

    boolean guessesRules() {
        return options.rules().guessesRules(game);
    }

    String nameOf(Point point) {
        return options.coordinates().format(point, settings.size());
    }

    /** The same replay, with one more finding about the game as a whole. */
    ReplayResult noting(Code code, String... arguments) {
        List<Diagnostic> listed = new ArrayList<>(
                game.locate(List.of(Findings.finding(code, game.tree().offset(0), arguments))));
        listed.addAll(diagnostics.listed());
        listed.sort(Comparator.comparing(
                Diagnostic::place,
                Comparator.nullsFirst(Comparator.comparingInt(Place::line).thenComparingInt(Place::column))));
        Diagnostics all = new Diagnostics(List.copyOf(listed), diagnostics.omitted());
        return new ReplayResult(
                game,
                settings,
                options,
                untilMove,
                state,
                outcome,
                skippedMoves,
                violations,
                captures,
                all,
                faithful,
                reachedEnd);
    }
}
