package org.goreferee.rules;

import org.goreferee.Color;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Move;
import org.goreferee.Rules;
import org.goreferee.board.Grid;
import org.jspecify.annotations.Nullable;

/** All that a game's state holds besides the stones and the history, small enough to copy at each fork. */
final class TurnState {
    int moveNumber;
    int skippedMoves;
    int passesInARow;
    int freeHandicapLeft;
    int takenByBlack;
    int takenByWhite;
    Color toPlay = Color.BLACK;
    boolean eitherMayPlay = true;
    int koIndex = Grid.NONE;
    Color koBars = Color.BLACK;
    int koMove;
    // Mixed into every history key and changed by setup, so that earlier boards are forgotten but can be restored.
    long era;

    @Nullable
    Move lastMove;

    Rules rules;

    @Nullable
    Color firstToPass;

    @Nullable
    Outcome outcome;

    TurnState(Rules rules) {
        this.rules = rules;
    }

    TurnState copy() {
        TurnState copy = new TurnState(rules);
        copy.moveNumber = moveNumber;
        copy.skippedMoves = skippedMoves;
        copy.passesInARow = passesInARow;
        copy.freeHandicapLeft = freeHandicapLeft;
        copy.takenByBlack = takenByBlack;
        copy.takenByWhite = takenByWhite;
        copy.toPlay = toPlay;
        copy.eitherMayPlay = eitherMayPlay;
        copy.koIndex = koIndex;
        copy.koBars = koBars;
        copy.koMove = koMove;
        copy.era = era;
        copy.lastMove = lastMove;
        copy.firstToPass = firstToPass;
        copy.outcome = outcome;
        return copy;
    }
}
