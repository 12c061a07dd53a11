package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.GameState;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Position", description = "The position reached.")
public record PositionReply(
        @Schema(description = "The rows from the top: `X` is Black, `O` is White and `.` is empty.")
        List<String> board,

        Color toPlay,

        @Schema(description = "Where the player to move may not retake a ko.") @Nullable
        String koPoint,

        Taken prisoners,

        @Schema(description = "The chains with one liberty left.")
        List<Atari> atari) {

    @Schema(name = "Prisoners", description = "The stones that each player has taken.")
    public record Taken(int black, int white) {}

    public record Atari(Color color, List<String> stones, String liberty) {}

    static PositionReply of(GameState state, Notation notation) {
        return new PositionReply(
                state.position().rows(),
                state.toPlay(),
                state.koPoint().map(notation::point).orElse(null),
                new Taken(state.prisoners().black(), state.prisoners().white()),
                Mapped.list(
                        state.chainsInAtari(),
                        chain -> new Atari(
                                chain.color(),
                                notation.points(chain.stones()),
                                notation.point(chain.liberties().get(0)))));
    }
}
