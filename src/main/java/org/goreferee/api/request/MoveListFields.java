package org.goreferee.api.request;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Game;
import org.goreferee.Position.Prisoners;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Variant.Placement;
import org.jspecify.annotations.Nullable;

/** The fields of a game that is sent as moves. */
@RegisterForReflection
@Schema
public record MoveListFields(
        @Schema(
                type = SchemaType.ARRAY,
                implementation = String.class,
                description =
                        "Each a point, `pass` or a final `resign`, with an optional colour in front (`W D4`); otherwise colours alternate. KataGo's pairs and the items of `include=moves` are taken too, and an item may have a `comment`, `timeLeft` and `periodsLeft`. An empty list is a bare position.")
        @Nullable
        List<SentMove> moves,

        @Schema(
                description = "The side of a square board, for a move list. Default: 19.",
                minimum = "2",
                maximum = "52")
        @Nullable
        Integer size,

        @Schema(description = "With `height`, in place of `size`.", minimum = "2", maximum = "52") @Nullable
        Integer width,

        @Schema(description = "With `width`, in place of `size`.", minimum = "2", maximum = "52") @Nullable
        Integer height,

        @Schema(description = "With `free`, the first `handicap` moves of a move list are Black's. Default: `fixed`.")
        @Nullable
        Placement placement,

        @Schema(description = "The stones on the board before a move list.") @Nullable
        SetupStones setup,

        @Schema(
                description =
                        "Who makes the first move of a move list. Default: Black, or White after handicap stones.")
        @Nullable
        Color firstPlayer,

        @Schema(description = "The stones that each player has taken before a move list.") @Nullable
        StartingPrisoners prisoners,

        @Schema(description = "Names, date and result of a move list, to be stored with it.") @Nullable
        GameInformation info) {
    public record SetupStones(
            @Nullable List<String> black, @Nullable List<String> white) {}

    public record StartingPrisoners(
            @Schema(minimum = "0", maximum = "1000000") @Nullable
            Integer black,

            @Schema(minimum = "0", maximum = "1000000") @Nullable
            Integer white) {}

    /** The game of a request that has moves. */
    Game game(List<SentMove> sent, Coordinates coordinates) {
        BoardSize board = boardSize();
        PointNames names = new PointNames(coordinates, board);
        Game.Builder game = Game.builder(board).placement(requireNonNullElse(placement, Placement.FIXED));
        if (info != null) {
            game.info(info.toInfo());
        }
        if (setup != null) {
            game.setUp(
                    names.onBoard(requireNonNullElse(setup.black(), List.of()), "setup.black"),
                    names.onBoard(requireNonNullElse(setup.white(), List.of()), "setup.white"));
        }
        if (firstPlayer != null) {
            game.firstPlayer(firstPlayer);
        }
        if (prisoners != null) {
            game.prisoners(
                    new Prisoners(requireNonNullElse(prisoners.black(), 0), requireNonNullElse(prisoners.white(), 0)));
        }
        for (int index = 0; index < sent.size(); index++) {
            sent.get(index).addTo(game, names, index);
        }
        return game.build();
    }

    /** Refuses what a file says for itself. */
    void requireNone() {
        String onlyMoves = " is for a move list. An SGF file says this itself, so leave it out.";
        refuse("size", size, onlyMoves);
        refuse("width", width, onlyMoves);
        refuse("height", height, onlyMoves);
        refuse("placement", placement, onlyMoves);
        refuse("setup", setup, onlyMoves);
        refuse("firstPlayer", firstPlayer, onlyMoves);
        refuse("prisoners", prisoners, onlyMoves);
        refuse("info", info, onlyMoves);
    }

    static void refuse(String field, @Nullable Object given, String reason) {
        if (given != null) {
            throw new InvalidOption(field, field + reason);
        }
    }

    private BoardSize boardSize() {
        if (width == null && height == null) {
            return size == null ? BoardSize.STANDARD : BoardSize.square(size);
        }
        refuse("size", size, " is for a square board. Give either size, or width and height.");
        if (width == null || height == null) {
            throw new InvalidOption(
                    width == null ? "width" : "height", "width and height go together. Give both, or size alone.");
        }
        return new BoardSize(width, height);
    }
}
