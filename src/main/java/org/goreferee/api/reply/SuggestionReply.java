package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Suggestion;

@RegisterForReflection
@Schema(name = "Suggestion", description = "A legal move for the player to move.")
public record SuggestionReply(
        @Schema(description = "A point or `pass`.") String point,

        @Schema(
                description =
                        "What the move does: `capture`, `escape`, `double-atari`, `atari`, `connect`, `defend`, `attack`, `quiet` or `pass`.")
        String reason,

        String message) {

    static SuggestionReply of(Suggestion suggestion, Notation notation) {
        return new SuggestionReply(
                notation.pointOrPass(suggestion.point()),
                suggestion.purpose().id(),
                notation.language().describe(suggestion, notation.size()));
    }
}
