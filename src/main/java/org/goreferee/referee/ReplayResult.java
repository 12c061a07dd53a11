package org.goreferee.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.Position;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Violation;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.record.GameRecord;
import org.goreferee.rules.LiveGame;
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

    /** The result that needs no count: what play itself decided, or else what the record says did. */
    public @Nullable GameResult result() {
        if (outcome != null) {
            boolean resigned = outcome.reason() == Outcome.Cause.RESIGNATION;
            return GameResult.win(
                    outcome.winner(), resigned ? GameResult.Kind.RESIGNATION : GameResult.Kind.UNSPECIFIED);
        }
        GameResult recorded = game.info().result();
        return recorded != null && !recorded.isCount() ? recorded : null;
    }
}
