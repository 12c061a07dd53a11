package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Suggestion;
import org.goreferee.Suggestion.Level;
import org.goreferee.i18n.Messages;
import org.goreferee.opponent.Opponent;
import org.goreferee.rules.LiveGame;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Suggestion", description = "A legal move for the player to move.")
public record SuggestionReply(
        @Schema(description = "A point or `pass`.") String point,

        @Schema(
                description =
                        "What the move does: `capture`, `escape`, `double-atari`, `atari`, `connect`, `defend`, `attack`, `quiet` or `pass`.")
        String reason,

        String message) {

    /** Null once the game is over. */
    static @Nullable SuggestionReply of(LiveGame game, @Nullable Level level, Notation notation, Messages messages) {
        if (!Opponent.plays(game.rules().variant(), game.size())) {
            throw new InvalidOption(
                    "include",
                    "suggestion is for atari-go, capture-3 and basic on boards up to %dx%<d, but this game is %s on %dx%d."
                            .formatted(
                                    Opponent.MAX_SIDE,
                                    game.rules().variant().id(),
                                    game.size().width(),
                                    game.size().height()));
        }
        Suggestion suggestion = Opponent.suggest(game, level == null ? Level.STRONG : level);
        if (suggestion == null) {
            return null;
        }
        String point = notation.pointOrPass(suggestion.point());
        String reason = suggestion.purpose().id();
        return new SuggestionReply(point, reason, messages.suggestion(reason, point));
    }
}
