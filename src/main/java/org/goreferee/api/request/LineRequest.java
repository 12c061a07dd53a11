package org.goreferee.api.request;

import static org.goreferee.api.request.MoveListFields.refuse;

import java.util.List;
import org.goreferee.Game;
import org.goreferee.GameOptions;
import org.jspecify.annotations.Nullable;

/** The request of a job that plays one line of one game, which is sent as a file or as moves. */
public sealed interface LineRequest extends GameRequest permits ReplayRequest, ScoreRequest, DiagramRequest {
    RuleFields rules();

    MoveListFields moveList();

    LineFields line();

    /** The game that was sent as moves, or null if it is in a file. It refuses the fields that belong to the other kind. */
    default @Nullable Game gameOfMoves() {
        List<SentMove> moves = moveList().moves();
        if (moves == null) {
            moveList().requireNone();
            return null;
        }
        String onlySgf = " is for SGF. Leave it out with a move list.";
        refuse("moves", source().sgf(), ": send either sgf or moves, not both.");
        refuse("game", Integer.valueOf(1).equals(source().game()) ? null : source().game(), onlySgf);
        refuse("path", List.of().equals(line().path()) ? null : line().path(), onlySgf);
        refuse("charset", source().charset(), onlySgf);
        return moveList().game(moves, wording().coordinatesOrGtp());
    }

    /** The options that all three jobs share. */
    default GameOptions lineOptions() {
        return new OptionsDraft(rules().options())
                .set(line().path(), GameOptions::withPath)
                .set(line().untilMove(), GameOptions::withUntilMove)
                .set(line().onIllegal(), GameOptions::withOnIllegal)
                .set(wording().coordinates(), GameOptions::withCoordinates)
                .options();
    }
}
