package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Count.Teire;
import org.goreferee.ScoreOptions;
import org.goreferee.ScoreOptions.Removal;
import org.jspecify.annotations.Nullable;

/** The fields that say how the position is counted. */
@RegisterForReflection
@Schema
public record CountFields(
        @Schema(
                description =
                        "The players' agreed dead stones, final even when empty. One stone marks its chain. Leave it out to have them found.")
        @Nullable
        List<String> deadStones,

        @Schema(
                description =
                        "`record`: stones under the opponent's `TB` or `TW` are dead. `auto`: find them. Default: `record` where the node reached has marks.")
        @Nullable
        Removal removal,

        @Schema(
                description =
                        "Which of a player's own points territory counting leaves out. Default: `all` where the dead stones are found and the last move is no pass, else `false-eyes`.")
        @Nullable
        Teire teire) {

    /** The size is that of the board that the dead stones are named on. */
    public ScoreOptions options(Coordinates coordinates, BoardSize size) {
        return new ScoreOptions(
                deadStones == null ? null : new PointNames(coordinates, size).onBoard(deadStones, "deadStones"),
                removal,
                teire);
    }

    void requireConsistent() {
        new ScoreOptions(deadStones == null ? null : List.of(), removal, teire);
    }

    boolean isEmpty() {
        return deadStones == null && removal == null && teire == null;
    }
}
